CREATE OR REPLACE FUNCTION counterfoil.queue_presented() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM counterfoil.queue_again(NEW.tenant, NEW.request_id);
  RETURN NULL;
END $$;
