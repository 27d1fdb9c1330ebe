-- Each trigger that calls this is named after a rule, and fires only on a statement that would break it.
CREATE OR REPLACE FUNCTION counterfoil.refuse() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE integrity_constraint_violation USING MESSAGE = format('%s violates %s', TG_OP, TG_NAME), CONSTRAINT = TG_NAME;
END $$;
