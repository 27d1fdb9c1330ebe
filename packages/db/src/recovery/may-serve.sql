-- Whether this server may consume receipts: the gate is open, the server has compared this epoch of PostgreSQL with its
-- memory, no other server has given it up for dead, and the database still has its last heartbeat.
CREATE OR REPLACE FUNCTION counterfoil.may_serve(server uuid, last_beat bigint) RETURNS boolean LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
BEGIN
  RETURN EXISTS (SELECT FROM counterfoil.servers s, counterfoil.lineage l
    WHERE s.id = server AND (s.state = 'running' AND s.beat >= last_beat AND s.epoch = counterfoil.epoch()) IS TRUE
      AND l.is_only AND l.epoch = s.epoch);
END $$;
