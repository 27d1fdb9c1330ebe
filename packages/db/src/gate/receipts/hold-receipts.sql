-- Locks the receipt that each attempt names, or else the oldest unused one for its action. Returns each row's physical address
-- (ctid) in the order of the attempts, with NULL where there is no such row or someone else has locked it.
CREATE OR REPLACE FUNCTION counterfoil.hold_receipts(slug text, attempts jsonb) RETURNS tid[] LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  RETURN ARRAY(
    SELECT CASE
      -- Retries of one attempt take this lock in turn. One could otherwise wait on the unique index after reading the
      -- clock, and then consume a receipt that has expired.
      WHEN NOT pg_try_advisory_xact_lock(hashtextextended(a.attempt::text, 0)) THEN NULL
      WHEN a.id IS NULL THEN (
        SELECT ctid FROM counterfoil.receipts WHERE tenant = slug AND fingerprint = a.fingerprint AND state = 'unused'
        ORDER BY issued_at, id LIMIT 1 FOR UPDATE SKIP LOCKED)
      ELSE (SELECT ctid FROM counterfoil.receipts WHERE tenant = slug AND id = a.id FOR UPDATE SKIP LOCKED) END
    FROM jsonb_to_recordset(attempts) AS a (id text, fingerprint text, attempt uuid));
END $$;
