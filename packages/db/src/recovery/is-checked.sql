-- Whether the rollback detector has checked this epoch of PostgreSQL.
CREATE OR REPLACE FUNCTION counterfoil.is_checked() RETURNS boolean LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM counterfoil.lineage WHERE is_only AND epoch = counterfoil.epoch());
END $$;
