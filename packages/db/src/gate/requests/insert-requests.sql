-- Stores requests, the receipts of those that policy allows at once, and their events. `args` has one line for each
-- proposal. It stores nothing if the policy snapshot is stale, the clock has gone back or the key has ended.
CREATE OR REPLACE FUNCTION counterfoil.insert_requests(
  slug text, known_revision uuid, version integer, key text, not_before timestamptz, proposals jsonb, args text,
  OUT is_current boolean, OUT moment timestamptz, OUT inserted text[]
) LANGUAGE plpgsql VOLATILE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
SET jit = off SET lock_timeout = '30s' AS $$
BEGIN
  is_current := coalesce(counterfoil.hold_revision(slug) = known_revision, false);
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

  PERFORM counterfoil.record_events(slug, moment, jsonb_agg(events))
  FROM jsonb_to_recordset(proposals) AS p (id text, events jsonb) WHERE p.id = ANY (inserted);
END $$;
