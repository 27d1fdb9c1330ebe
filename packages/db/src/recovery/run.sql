-- Changes whenever the database could have gone back in time: with each start of Postgres, and with the receipts' file.
CREATE OR REPLACE FUNCTION counterfoil.run() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN extract(epoch FROM pg_postmaster_start_time())::text || ' ' || pg_relation_filepath('counterfoil.receipts')
    || ' ' || current_setting('fsync');
END $$;
