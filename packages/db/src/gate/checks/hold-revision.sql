-- Shares a tenant's authority lock and returns its revision, or null while a change holds the lock
-- or the database's history is unchecked.
-- A function, because the revision must be read after the lock is taken, in a new snapshot.
CREATE OR REPLACE FUNCTION counterfoil.hold_authority(tenant text) RETURNS uuid LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  IF NOT pg_try_advisory_xact_lock_shared(hashtext('counterfoil.authority'), hashtext(tenant)) THEN
    RETURN NULL;
  END IF;
  RETURN (SELECT revision FROM counterfoil.tenants WHERE slug = tenant AND counterfoil.is_checked());
END $$;
