-- Whether this server may consume receipts: this epoch of PostgreSQL has been checked, the server has compared it with
-- its own memory, no other server has marked it as gone, and the database still has its last heartbeat.
CREATE OR REPLACE FUNCTION counterfoil.may_serve(server uuid, last_beat bigint) RETURNS boolean LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET jit = off AS $$
BEGIN
  RETURN EXISTS (SELECT FROM counterfoil.servers s, counterfoil.lineage l
    WHERE s.id = server AND (s.state = 'running' AND s.beat >= last_beat AND s.epoch = counterfoil.epoch()) IS TRUE
      AND l.is_only AND l.epoch = s.epoch);
END $$;
