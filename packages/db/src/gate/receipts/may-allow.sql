-- The conditions of ALLOW that do not depend on the receipt: the clock has not gone back, the rollback detector has
-- checked this epoch of PostgreSQL, and the key is live.
CREATE OR REPLACE FUNCTION counterfoil.may_allow(slug text, key text, not_before timestamptz, moment timestamptz)
RETURNS boolean LANGUAGE sql VOLATILE AS $$
  SELECT not_before <= moment AND counterfoil.is_checked() AND counterfoil.key_is_live(slug, key)
$$;
