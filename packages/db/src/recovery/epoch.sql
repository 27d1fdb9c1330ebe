-- Names a stretch of time within which the database cannot have gone back. It changes with each start of PostgreSQL,
-- with the file behind the receipts table (as when a dump is restored), and with the fsync setting.
CREATE OR REPLACE FUNCTION counterfoil.epoch() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN extract(epoch FROM pg_postmaster_start_time())::text || ' ' || pg_relation_filepath('counterfoil.receipts')
    || ' ' || current_setting('fsync');
END $$;
