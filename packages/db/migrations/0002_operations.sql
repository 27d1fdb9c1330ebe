-- The hot statements. They are functions, which keep their plans on any connection, also behind a pooler. Each takes
-- a JSON array of calls, so that several can share one commit, and passes over a row that someone else has locked.
-- Rows are locked first and then found by their address, which no plan can turn into a walk along an index.

-- Without sorting, only the index by time can answer. A plan made for a tiny table would sort all of the tenant's events.
CREATE FUNCTION counterfoil.latest_event_at(of_tenant text) RETURNS timestamptz LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan SET enable_sort = off SET jit = off AS $$
BEGIN
  RETURN (SELECT at FROM counterfoil.events WHERE tenant = of_tenant
    AND id > (SELECT clock_since FROM counterfoil.tenants WHERE slug = of_tenant) ORDER BY at DESC LIMIT 1);
END $$;
--> statement-breakpoint

-- Requests, the receipts of those that policy allows at once, and their events. `args` has a line for each proposal.
CREATE FUNCTION counterfoil.insert_requests(
  slug text, known_revision uuid, version integer, key text, not_before timestamptz, proposals jsonb, args text,
  OUT is_current boolean, OUT moment timestamptz, OUT inserted text[]
) LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  is_current := coalesce(counterfoil.hold_authority(slug) = known_revision, false);
  moment := counterfoil.clock();
  IF NOT (is_current AND moment >= not_before AND (key IS NULL OR counterfoil.key_is_live(slug, key))) THEN
    RETURN;
  END IF;

  WITH proposed AS (
    INSERT INTO counterfoil.requests (tenant, key_id, id, actor, tool, fingerprint, canonical_args,
      reason, idempotency_digest, approvers, state, rule, policy_version, terms, denial, blocked,
      receipt_ttl_seconds, created_at, expires_at, closed_at)
    SELECT slug, key, p.id, p.actor, p.tool, p.fingerprint, p.canonical_args,
      p.reason, p.idempotency, p.approvers, p.state, p.rule, version, p.terms, p.denial, p.blocked,
      p."receiptTtlSeconds", moment, moment + make_interval(secs => p."requestTtlSeconds"), CASE WHEN p.state <> 'pending' THEN moment END
    FROM ROWS FROM (
      jsonb_to_recordset(proposals) AS (id text, actor text, tool text, fingerprint text, reason text, idempotency text,
        approvers text[], state text, rule text, terms jsonb, denial text, blocked text, "receiptTtlSeconds" integer, "requestTtlSeconds" integer),
      unnest(string_to_array(args COLLATE "C", E'\n'))
    ) AS p (id, actor, tool, fingerprint, reason, idempotency,
      approvers, state, rule, terms, denial, blocked, "receiptTtlSeconds", "requestTtlSeconds", canonical_args)
    ON CONFLICT (tenant, actor, idempotency_digest) WHERE idempotency_digest IS NOT NULL DO NOTHING
    RETURNING id
  )
  SELECT array_agg(id) INTO inserted FROM proposed;

  IF proposals @? '$[*].receiptId' THEN
    INSERT INTO counterfoil.receipts (tenant, id, request_id, actor, tool, fingerprint, approved_by, by_policy, issued_at, expires_at)
    SELECT slug, p."receiptId", p.id, p.actor, p.tool, p.fingerprint, '{}', true, moment, moment + make_interval(secs => p."receiptTtlSeconds")
    FROM jsonb_to_recordset(proposals) AS p (id text, "receiptId" text, actor text, tool text, fingerprint text, "receiptTtlSeconds" integer)
    WHERE p."receiptId" IS NOT NULL AND p.id = ANY (inserted);
  END IF;

  INSERT INTO counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
  SELECT slug, moment, e.type, e.author, p.id, e."receiptId", e.detail
  FROM jsonb_to_recordset(proposals) AS p (id text, events jsonb),
    jsonb_to_recordset(p.events) AS e (type text, author jsonb, "receiptId" text, detail jsonb)
  WHERE p.id = ANY (inserted);
END $$;
--> statement-breakpoint

-- Decisions that core has ruled on, each with its events, and the receipt if it completes the quorum. One is stored only
-- if all that the ruling relied on still holds: the authority, the session, the request's state and progress, and the clock.
CREATE FUNCTION counterfoil.insert_decisions(
  slug text, known_revision uuid, not_before timestamptz, server_time timestamptz, rulings jsonb,
  OUT moment timestamptz, OUT inserted text[]
) LANGUAGE plpgsql VOLATILE AS $$
DECLARE
  held tid[];
BEGIN
  IF counterfoil.hold_authority(slug) IS DISTINCT FROM known_revision THEN
    RETURN;
  END IF;
  held := ARRAY(
    SELECT (SELECT ctid FROM counterfoil.requests WHERE tenant = slug AND id = d."requestId" FOR UPDATE SKIP LOCKED)
    FROM jsonb_to_recordset(rulings) AS d ("requestId" text));
  moment := counterfoil.clock();

  WITH sound AS (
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
      AND (d.session_id IS NULL OR (SELECT expires_at > server_time FROM counterfoil.sessions WHERE id = d.session_id))
      AND d.failures_seen = cardinality(r.passkey_failures)
      AND d.decisions_seen = (SELECT count(*) FROM counterfoil.decisions WHERE tenant = slug AND request_id = r.id)
  ),
  decided AS (
    INSERT INTO counterfoil.decisions (tenant, request_id, id, email, decision, comment, passkey_id, evidence, decided_at)
    SELECT slug, request_id, id, email, decision, comment, evidence #>> '{assertion,id}', evidence, moment FROM sound
  ),
  closed AS (
    UPDATE counterfoil.requests r SET state = sound.next, closed_at = moment, blocked = NULL
    FROM sound WHERE r.ctid = sound.address AND sound.next <> 'pending'
  ),
  issued AS (
    INSERT INTO counterfoil.receipts (tenant, id, request_id, actor, tool, fingerprint, approved_by, issued_at, expires_at)
    SELECT slug, receipt_id, request_id, actor, tool, fingerprint, approved_by, moment, moment + make_interval(secs => receipt_ttl_seconds)
    FROM sound WHERE next = 'approved'
  ),
  recorded AS (
    INSERT INTO counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
    SELECT slug, moment, e.type, e.author, request_id, e."receiptId", e.detail
    FROM sound, jsonb_to_recordset(events) AS e (type text, author jsonb, "receiptId" text, detail jsonb)
  )
  SELECT array_agg(id) INTO inserted FROM sound;
END $$;
--> statement-breakpoint

-- Locks the receipt that each attempt names, or else the oldest unused one for its action.
CREATE FUNCTION counterfoil.hold_receipts(slug text, attempts jsonb) RETURNS tid[] LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  RETURN ARRAY(
    SELECT CASE
      -- Each try of one attempt holds this lock, so that none waits on another's index entry after reading the clock.
      WHEN NOT pg_try_advisory_xact_lock(hashtextextended(a.attempt::text, 0)) THEN NULL
      WHEN a.id IS NULL THEN (
        SELECT ctid FROM counterfoil.receipts WHERE tenant = slug AND fingerprint = a.fingerprint AND state = 'unused'
        ORDER BY issued_at, id LIMIT 1 FOR UPDATE SKIP LOCKED)
      ELSE (SELECT ctid FROM counterfoil.receipts WHERE tenant = slug AND id = a.id FOR UPDATE SKIP LOCKED) END
    FROM jsonb_to_recordset(attempts) AS a (id text, fingerprint text, attempt uuid));
END $$;
--> statement-breakpoint

-- What must hold before any receipt is looked at.
CREATE FUNCTION counterfoil.may_allow(slug text, key text, not_before timestamptz, moment timestamptz)
RETURNS boolean LANGUAGE sql VOLATILE AS $$
  SELECT not_before <= moment AND counterfoil.is_checked() AND counterfoil.key_is_live(slug, key)
$$;
--> statement-breakpoint

-- The ALLOW row of the decision table, and nothing else. For any other, the API finds out why. A fingerprint covers tenant,
-- actor and tool, so matching it also settles scope. IS TRUE keeps the planner from using an index on these.
CREATE FUNCTION counterfoil.allows(r counterfoil.receipts, presented text, approvers text[], moment timestamptz)
RETURNS boolean LANGUAGE sql VOLATILE AS $$
  SELECT (r.state = 'unused' AND r.fingerprint = presented AND r.issued_at <= moment AND moment < r.expires_at) IS TRUE
    AND (approvers IS NULL OR r.approved_by && approvers)
    AND NOT counterfoil.is_frozen(r.tenant, r.actor, r.tool)
$$;
--> statement-breakpoint

-- The only place where a receipt is consumed. It returns a row for each attempt that won, by its place from 1.
CREATE FUNCTION counterfoil.spend(slug text, key text, event_author jsonb, not_before timestamptz, attempts jsonb)
RETURNS TABLE (place integer, allowed_id text) LANGUAGE plpgsql VOLATILE AS $$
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
--> statement-breakpoint

-- As `spend`, but in place of consuming a receipt it stores a ticket for it.
CREATE FUNCTION counterfoil.issue_tickets(slug text, key text, event_author jsonb, not_before timestamptz, attempts jsonb)
RETURNS TABLE (place integer, allowed_id text) LANGUAGE plpgsql VOLATILE AS $$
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
    ) WITH ORDINALITY AS a (fingerprint, attempt, approvers, digest, seconds, address, n), counterfoil.receipts r
    WHERE r.ctid = a.address AND counterfoil.allows(r, a.fingerprint, a.approvers, moment)
  ),
  issued AS (
    INSERT INTO counterfoil.tickets (digest, attempt_id, tenant, receipt_id, request_id, fingerprint, key_id, author, issued_at, expires_at)
    SELECT digest, attempt, slug, id, request_id, fingerprint, key, event_author, moment, moment + make_interval(secs => seconds) FROM allowed
  ),
  recorded AS (
    INSERT INTO counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
    SELECT slug, moment, 'transaction.begun', event_author, request_id, id, jsonb_build_object('id', attempt) FROM allowed
  )
  SELECT n::integer, id::text FROM allowed;
END $$;
--> statement-breakpoint

-- All that an application's role may call. The API has made every check and issued the ticket;
-- this spends its receipt in the caller's transaction, whose commit is the effect's success.
CREATE FUNCTION counterfoil.redeem(ticket text) RETURNS boolean LANGUAGE plpgsql VOLATILE SECURITY DEFINER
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
  INSERT INTO counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
  VALUES (t.tenant, counterfoil.clock(), 'outcome.succeeded', t.author, t.request_id, t.receipt_id, '{"code": "SAME_TRANSACTION"}');
  RETURN true;
END $$;
--> statement-breakpoint

-- First reports, by the key that consumed the receipts. It returns no row for any other.
CREATE FUNCTION counterfoil.report_outcomes(slug text, key text, event_author jsonb, reports jsonb)
RETURNS TABLE (place integer, receipt counterfoil.receipts) LANGUAGE plpgsql VOLATILE AS $$
DECLARE
  held tid[];
BEGIN
  IF NOT counterfoil.key_is_live(slug, key) THEN
    RETURN;
  END IF;
  held := ARRAY(
    SELECT (SELECT ctid FROM counterfoil.receipts WHERE tenant = slug AND id = p.id FOR UPDATE SKIP LOCKED)
    FROM jsonb_to_recordset(reports) AS p (id text));

  RETURN QUERY WITH reported AS (
    UPDATE counterfoil.receipts r SET outcome = p.outcome, outcome_detail = p.detail, outcome_due_at = NULL
    FROM ROWS FROM (jsonb_to_recordset(reports) AS (outcome text, detail text, "eventDetail" jsonb), unnest(held))
      WITH ORDINALITY AS p (outcome, detail, event_detail, address, n)
    WHERE r.ctid = p.address AND r.key_id = key AND r.outcome IS NULL
    RETURNING p.n, p.event_detail, r.id, r.request_id, r.outcome, r AS whole
  ),
  recorded AS (
    INSERT INTO counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
    SELECT slug, counterfoil.clock(), 'outcome.' || outcome, event_author, request_id, id, event_detail FROM reported
  )
  SELECT n::integer, whole FROM reported;
END $$;
--> statement-breakpoint

-- Sessions that have not been ended, each with the tenants in which its person is active.
CREATE FUNCTION counterfoil.read_sessions(ids text[]) RETURNS TABLE (session_id text, ends_at timestamptz, tenants json)
LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN QUERY SELECT id, expires_at::timestamptz, (
    SELECT coalesce(json_agg(json_build_object('tenant', tenant, 'roles', roles, 'groups', groups) ORDER BY tenant), '[]')
    FROM counterfoil.memberships WHERE user_id = s.user_id AND active)
  FROM counterfoil.sessions s WHERE id = ANY (ids);
END $$;
--> statement-breakpoint

-- A plan outlives the size of the table that it was made for, so it must probe an index even while that is tiny.
DO $$
DECLARE
  hot regproc;
BEGIN
  FOREACH hot IN ARRAY '{counterfoil.insert_requests, counterfoil.insert_decisions, counterfoil.spend,
    counterfoil.issue_tickets, counterfoil.report_outcomes, counterfoil.read_sessions}'::regproc[] LOOP
    EXECUTE format('ALTER FUNCTION %s SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off
      SET enable_mergejoin = off SET jit = off SET lock_timeout = ''30s''', hot);
  END LOOP;
END $$;
--> statement-breakpoint

REVOKE ALL ON ALL FUNCTIONS IN SCHEMA counterfoil FROM PUBLIC;
