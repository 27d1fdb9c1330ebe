CREATE OR REPLACE FUNCTION counterfoil.is_frozen(slug text, actor_name text, tool_id text) RETURNS boolean LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM counterfoil.freezes WHERE tenant = slug COLLATE "C" AND lifted_at IS NULL
    AND counterfoil.matches_freeze(actor_name, actor) AND counterfoil.matches_freeze(split_part(tool_id, '@', 1), tool));
END $$;
