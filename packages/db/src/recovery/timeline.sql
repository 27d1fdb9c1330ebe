-- PostgreSQL's timeline, which changes at a promotion or a recovery to a point in time. It is empty where the WAL functions are
-- forbidden, as on Aurora. Only what the servers remember can then reveal a rollback.
CREATE OR REPLACE FUNCTION counterfoil.timeline() RETURNS text LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  RETURN left(pg_walfile_name(pg_current_wal_lsn()), 8);
EXCEPTION WHEN OTHERS THEN
  RETURN '';
END $$;
