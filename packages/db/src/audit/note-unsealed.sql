-- Notes new events as unsealed, which means not yet in the Merkle tree. Each statement inserts its own row, so it waits
-- for no lock.
CREATE OR REPLACE FUNCTION counterfoil.note_unsealed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO counterfoil.unsealed (tenant, first_event, event_ids)
  SELECT tenant, min(id), array_agg(id) FROM recorded GROUP BY tenant, id / 1024;
  RETURN NULL;
END $$;
