-- What must hold before any receipt is looked at.
CREATE OR REPLACE FUNCTION counterfoil.may_allow(slug text, key text, not_before timestamptz, moment timestamptz)
RETURNS boolean LANGUAGE sql VOLATILE AS $$
  SELECT not_before <= moment AND counterfoil.is_checked() AND counterfoil.key_is_live(slug, key)
$$;
