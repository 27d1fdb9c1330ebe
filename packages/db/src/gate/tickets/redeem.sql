-- The only function that an application's role may call. It consumes a ticket's receipt through `spend`, inside the
-- caller's transaction, and marks the effect as succeeded. So the consume and the caller's own write commit together.
CREATE OR REPLACE FUNCTION counterfoil.redeem(ticket text) RETURNS boolean LANGUAGE plpgsql VOLATILE SECURITY DEFINER
SET search_path = pg_catalog, pg_temp SET enable_seqscan = off SET jit = off AS $$
DECLARE
  t counterfoil.tickets;
BEGIN
  SELECT * INTO t FROM counterfoil.tickets
  WHERE digest = encode(sha256(convert_to(ticket, 'UTF8')), 'hex') FOR UPDATE SKIP LOCKED;
  IF NOT FOUND OR counterfoil.clock() >= t.expires_at THEN
    RETURN false;
  END IF;
  PERFORM FROM counterfoil.spend(t.tenant, t.key_id, t.author, t.issued_at, jsonb_build_array(
    jsonb_build_object('id', t.receipt_id, 'fingerprint', t.fingerprint, 'attempt', t.attempt_id, 'seconds', 0)));
  IF NOT FOUND THEN
    RETURN false;
  END IF;

  DELETE FROM counterfoil.tickets WHERE digest = t.digest;
  UPDATE counterfoil.receipts SET outcome = 'succeeded', outcome_due_at = NULL WHERE tenant = t.tenant AND id = t.receipt_id;
  PERFORM counterfoil.record_events(t.tenant, counterfoil.clock(), jsonb_build_array(jsonb_build_object(
    'type', 'outcome.succeeded', 'author', t.author, 'requestId', t.request_id, 'receiptId', t.receipt_id,
    'detail', jsonb_build_object('code', 'SAME_TRANSACTION'))));
  RETURN true;
END $$;
