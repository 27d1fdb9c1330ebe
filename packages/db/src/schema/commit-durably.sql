-- Every change writes an event, so this makes every commit synchronous, whatever the defaults of
-- the server, the role or a connection pooler. A stricter setting is left alone.
CREATE OR REPLACE FUNCTION counterfoil.commit_durably() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('synchronous_commit') NOT IN ('on', 'remote_apply') THEN
    PERFORM set_config('synchronous_commit', 'on', true);
  END IF;
  RETURN NULL;
END $$;
