CREATE OR REPLACE FUNCTION counterfoil.key_is_live(slug text, key text) RETURNS boolean LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM counterfoil.keys WHERE tenant = slug AND id = key AND revoked_at IS NULL
    AND (expires_at IS NULL OR expires_at > counterfoil.clock()));
END $$;
