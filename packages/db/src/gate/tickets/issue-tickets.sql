-- Makes the same checks as `spend`, but leaves the receipt unused and stores a ticket for it, which `redeem` takes later.
CREATE OR REPLACE FUNCTION counterfoil.issue_tickets(slug text, key text, event_author jsonb, not_before timestamptz, attempts jsonb)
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

  RETURN QUERY WITH allowed AS (
    SELECT a.*, r.id, r.request_id
    FROM ROWS FROM (
      jsonb_to_recordset(attempts) AS (fingerprint text, attempt uuid, approvers text[], "ticketDigest" text, seconds integer),
      unnest(held)
    ) WITH ORDINALITY AS a (fingerprint, attempt, approvers, digest, seconds, row_address, n), counterfoil.receipts r
    WHERE r.ctid = a.row_address AND counterfoil.allows(r, a.fingerprint, a.approvers, moment)
  ),
  issued AS (
    INSERT INTO counterfoil.tickets (digest, attempt_id, tenant, receipt_id, request_id, fingerprint, key_id, author, issued_at, expires_at)
    SELECT digest, attempt, slug, id, request_id, fingerprint, key, event_author, moment, moment + make_interval(secs => seconds) FROM allowed
  ),
  recorded AS (
    SELECT counterfoil.record_events(slug, moment, jsonb_agg(jsonb_build_object('type', 'transaction.begun', 'author', event_author,
      'requestId', request_id, 'receiptId', id, 'detail', jsonb_build_object('id', attempt)))) FROM allowed
  )
  SELECT n::integer, id::text FROM recorded, allowed;
END $$;
