-- PostgreSQL's timeline, which changes at a promotion or a recovery to a point in time. It is empty where the WAL
-- functions are refused, as on Aurora, and the servers' memory must then tell alone.
CREATE OR REPLACE FUNCTION counterfoil.timeline() RETURNS text LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  RETURN left(pg_walfile_name(pg_current_wal_lsn()), 8);
EXCEPTION WHEN OTHERS THEN
  RETURN '';
END $$;
