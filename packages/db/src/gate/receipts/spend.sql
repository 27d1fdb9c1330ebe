-- The only place where a receipt is consumed. It returns a row for each attempt that won, by its place from 1.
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
    FROM ROWS FROM (
      jsonb_to_recordset(attempts) AS (fingerprint text, attempt uuid, approvers text[], seconds integer),
      unnest(held)
    ) WITH ORDINALITY AS a (fingerprint, attempt, approvers, seconds, address, n)
    WHERE r.ctid = a.address AND counterfoil.allows(r, a.fingerprint, a.approvers, moment)
    RETURNING a.n, r.id, r.request_id, r.fingerprint
  ),
  recorded AS (
    INSERT INTO counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
    SELECT slug, moment, 'receipt.consumed', event_author, request_id, id, jsonb_build_object('fingerprint', fingerprint) FROM spent
  )
  SELECT n::integer, id::text FROM spent;
END $$;
