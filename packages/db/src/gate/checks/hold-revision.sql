-- Takes a tenant's access lock in shared mode, and returns the revision of its policy and people. Returns null while
-- a change holds the lock, or while the rollback detector has yet to check this epoch of PostgreSQL.
-- It is a function because the revision must be read after the lock is taken, which needs a statement of its own.
CREATE OR REPLACE FUNCTION counterfoil.hold_revision(tenant text) RETURNS uuid LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  IF NOT pg_try_advisory_xact_lock_shared(hashtext('counterfoil.access'), hashtext(tenant)) THEN
    RETURN NULL;
  END IF;
  RETURN (SELECT revision FROM counterfoil.tenants WHERE slug = tenant AND counterfoil.is_checked());
END $$;
