-- The only place where a receipt is consumed. It returns a row for each attempt that won, with its position from 1.
-- `not_before` is the earliest time that the clock may show without having gone back.
CREATE OR REPLACE FUNCTION counterfoil.spend(slug text, key text, event_author jsonb, not_before timestamptz, attempts jsonb)
RETURNS TABLE (place integer, allowed_id text) LANGUAGE plpgsql VOLATILE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
SET jit = off SET lock_timeout = '30s' AS $$
DECLARE
  held tid[];
  moment timestamptz;
BEGIN
  held := counterfoil.hold_receipts(slug, attempts);
  moment := counterfoil.clock();
  IF counterfoil.may_allow(slug, key, not_before, moment) IS NOT TRUE THEN
    RETURN;
  END IF;

  RETURN QUERY WITH spent AS (
    UPDATE counterfoil.receipts r
    SET state = 'consumed', closed_at = moment, key_id = key, attempt_id = a.attempt, outcome_due_at = moment + make_interval(secs => a.seconds)
    -- Pairs each attempt with the row that was locked for it, and numbers the pairs as `n`.
    FROM ROWS FROM (
      jsonb_to_recordset(attempts) AS (fingerprint text, attempt uuid, approvers text[], seconds integer),
      unnest(held)
    ) WITH ORDINALITY AS a (fingerprint, attempt, approvers, seconds, row_address, n)
    WHERE r.ctid = a.row_address AND counterfoil.allows(r, a.fingerprint, a.approvers, moment)
    RETURNING a.n, r.id, r.request_id, r.fingerprint
  ),
  recorded AS (
    SELECT counterfoil.record_events(slug, moment, jsonb_agg(jsonb_build_object('type', 'receipt.consumed', 'author', event_author,
      'requestId', request_id, 'receiptId', id, 'detail', jsonb_build_object('fingerprint', fingerprint)))) FROM spent
  )
  SELECT n::integer, id::text FROM recorded, spent;
END $$;
