-- Stores decisions that core has accepted, each with its events, and with a receipt if it completes the quorum. A
-- decision is stored only if all that core relied on still holds: the policy snapshot, the session, the request's state
-- and decisions, and the clock.
CREATE OR REPLACE FUNCTION counterfoil.insert_decisions(
  slug text, known_revision uuid, not_before timestamptz, server_time timestamptz, rulings jsonb,
  OUT moment timestamptz, OUT inserted text[]
) LANGUAGE plpgsql VOLATILE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
SET jit = off SET lock_timeout = '30s' AS $$
DECLARE
  held tid[];
BEGIN
  IF counterfoil.hold_revision(slug) IS DISTINCT FROM known_revision THEN
    RETURN;
  END IF;
  held := ARRAY(
    SELECT (SELECT ctid FROM counterfoil.requests WHERE tenant = slug AND id = d."requestId" FOR UPDATE SKIP LOCKED)
    FROM jsonb_to_recordset(rulings) AS d ("requestId" text));
  moment := counterfoil.clock();

  WITH valid AS (
    SELECT DISTINCT ON (r.id) d.*, r.id AS request_id, r.actor, r.tool, r.fingerprint, r.receipt_ttl_seconds
    FROM ROWS FROM (
      jsonb_to_recordset(rulings) AS (id text, email text, decision text, comment text, evidence jsonb, next text, "sessionId" text,
        "receiptId" text, "approvedBy" text[], "decisionsSeen" integer, "failuresSeen" integer, events jsonb),
      unnest(held)
    ) AS d (id, email, decision, comment, evidence, next, session_id, receipt_id, approved_by, decisions_seen, failures_seen, events, address),
      LATERAL (SELECT * FROM counterfoil.requests WHERE ctid = d.address OFFSET 0) r
    WHERE r.state = 'pending'
      AND moment < r.expires_at
      AND (not_before <= moment OR d.decision = 'reject')
      AND (d.session_id IS NULL OR (
        SELECT expires_at > server_time AND slug <> ALL (ended_in) FROM counterfoil.sessions WHERE id = d.session_id))
      AND d.failures_seen = cardinality(r.passkey_failures)
      AND d.decisions_seen = (SELECT count(*) FROM counterfoil.decisions WHERE tenant = slug AND request_id = r.id)
  ),
  decided AS (
    INSERT INTO counterfoil.decisions (tenant, request_id, id, email, decision, comment, passkey_id, evidence, decided_at)
    SELECT slug, request_id, id, email, decision, comment, evidence #>> '{assertion,id}', evidence, moment FROM valid
  ),
  closed AS (
    UPDATE counterfoil.requests r SET state = valid.next, closed_at = moment, blocked = NULL
    FROM valid WHERE r.ctid = valid.address AND valid.next <> 'pending'
  ),
  issued AS (
    INSERT INTO counterfoil.receipts (tenant, id, request_id, actor, tool, fingerprint, approved_by, issued_at, expires_at)
    SELECT slug, receipt_id, request_id, actor, tool, fingerprint, approved_by, moment, moment + make_interval(secs => receipt_ttl_seconds)
    FROM valid WHERE next = 'approved'
  ),
  recorded AS (SELECT counterfoil.record_events(slug, moment, jsonb_agg(events)) FROM valid)
  SELECT array_agg(id) INTO inserted FROM recorded, valid;
END $$;
