-- These sessions, even if expired, each with its expiry and the tenants in which its person is active.
CREATE OR REPLACE FUNCTION counterfoil.read_sessions(ids text[]) RETURNS TABLE (session_id text, ends_at timestamptz, tenants json)
LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
SET jit = off SET lock_timeout = '30s' AS $$
BEGIN
  RETURN QUERY SELECT id, expires_at::timestamptz, (
    SELECT coalesce(json_agg(json_build_object(
      'tenant', tenant, 'roles', roles, 'groups', groups, 'needsSignIn', tenant = ANY (s.ended_in)) ORDER BY tenant), '[]')
    FROM counterfoil.memberships WHERE user_id = s.user_id AND active)
  FROM counterfoil.sessions s WHERE id = ANY (ids);
END $$;
