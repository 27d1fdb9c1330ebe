-- Permits an UPDATE only if the request is erased and the named columns become null.
CREATE OR REPLACE FUNCTION counterfoil.refuse_unless_erasing() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT jsonb_strip_nulls(to_jsonb(NEW)) ?| TG_ARGV
    AND EXISTS (SELECT FROM counterfoil.requests WHERE tenant = OLD.tenant AND id = OLD.request_id AND erased_at IS NOT NULL) THEN
    RETURN NEW;
  END IF;
  RAISE integrity_constraint_violation USING MESSAGE = format('%s violates %s', TG_OP, TG_NAME), CONSTRAINT = TG_NAME;
END $$;
