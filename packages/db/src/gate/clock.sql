-- The gate's one clock. now() would be frozen for a whole transaction, lock waits included.
-- Milliseconds, so that a time survives a trip through JavaScript unchanged.
CREATE OR REPLACE FUNCTION counterfoil.clock() RETURNS timestamptz LANGUAGE sql VOLATILE
AS $$ SELECT date_trunc('milliseconds', clock_timestamp()) $$;
