-- The time of a tenant's newest event. Sorting is off so that the plan uses the index by time: one made for a tiny
-- table would sort all of the tenant's events.
CREATE OR REPLACE FUNCTION counterfoil.latest_event_at(of_tenant text) RETURNS timestamptz LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_sort = off SET jit = off AS $$
BEGIN
  RETURN (SELECT at FROM counterfoil.events WHERE tenant = of_tenant
    AND id > (SELECT clock_since FROM counterfoil.tenants WHERE slug = of_tenant) ORDER BY at DESC LIMIT 1);
END $$;
