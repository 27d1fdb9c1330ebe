-- The gate's one clock. now() would be frozen for a whole transaction, lock waits included.
-- Milliseconds, so that a time survives a trip through JavaScript unchanged.
CREATE FUNCTION counterfoil.clock() RETURNS timestamptz LANGUAGE sql VOLATILE
AS $$ SELECT date_trunc('milliseconds', clock_timestamp()) $$;
--> statement-breakpoint

-- Every change writes an event, so this makes every commit synchronous, whatever the defaults of
-- the server, the role or a connection pooler. A stricter setting is left alone.
CREATE FUNCTION counterfoil.commit_durably() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF current_setting('synchronous_commit') NOT IN ('on', 'remote_apply') THEN
    PERFORM set_config('synchronous_commit', 'on', true);
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER events_commit_durably BEFORE INSERT ON counterfoil.events
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();
--> statement-breakpoint
CREATE TRIGGER sessions_commit_durably BEFORE INSERT OR DELETE ON counterfoil.sessions
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();
--> statement-breakpoint

-- Changes whenever the database could have gone back in time: with each start of Postgres, and with the receipts' file.
CREATE FUNCTION counterfoil.run() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN extract(epoch FROM pg_postmaster_start_time())::text || ' ' || pg_relation_filepath('counterfoil.receipts')
    || ' ' || current_setting('fsync');
END $$;
--> statement-breakpoint
CREATE FUNCTION counterfoil.is_checked() RETURNS boolean LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM counterfoil.lineage WHERE is_only AND run = counterfoil.run());
END $$;
--> statement-breakpoint

-- Shares a tenant's authority lock and returns its revision, or null while a change holds the lock
-- or the database's history is unchecked.
-- A function, because the revision must be read after the lock is taken, in a new snapshot.
CREATE FUNCTION counterfoil.hold_authority(tenant text) RETURNS uuid LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  IF NOT pg_try_advisory_xact_lock_shared(hashtext('counterfoil.authority'), hashtext(tenant)) THEN
    RETURN NULL;
  END IF;
  RETURN (SELECT revision FROM counterfoil.tenants WHERE slug = tenant AND counterfoil.is_checked());
END $$;
--> statement-breakpoint

-- Each trigger below names a rule, and fires only on a statement that would break it.
CREATE FUNCTION counterfoil.refuse() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE integrity_constraint_violation USING MESSAGE = format('%s violates %s', TG_OP, TG_NAME), CONSTRAINT = TG_NAME;
END $$;
--> statement-breakpoint
CREATE TRIGGER events_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON counterfoil.events
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER policies_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON counterfoil.policies
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER decisions_stay_void BEFORE UPDATE OF voided_at ON counterfoil.decisions
FOR EACH ROW WHEN (OLD.voided_at IS NOT NULL) EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER decisions_are_append_only
BEFORE UPDATE OF tenant, request_id, id, email, decision, passkey_id, evidence, decided_at
  OR DELETE OR TRUNCATE ON counterfoil.decisions
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER tools_are_immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON counterfoil.tools
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER tenants_keep_their_slug BEFORE UPDATE OF slug OR DELETE OR TRUNCATE ON counterfoil.tenants
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER keys_keep_their_grant
BEFORE UPDATE OF tenant, id, name, secret_digest, abilities, actors, tools, calls_per_minute, max_pending
  OR DELETE OR TRUNCATE ON counterfoil.keys
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER keys_stay_revoked BEFORE UPDATE ON counterfoil.keys
FOR EACH ROW WHEN (OLD.revoked_at IS NOT NULL) EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER requests_are_snapshots
BEFORE UPDATE OF tenant, id, actor, tool, fingerprint, idempotency_digest, approvers,
  key_id, created_at OR DELETE OR TRUNCATE ON counterfoil.requests
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER requests_stay_closed
BEFORE UPDATE OF rule, policy_version, terms, denial, blocked, passkey_failures, receipt_ttl_seconds, state, expires_at, closed_at
  ON counterfoil.requests
FOR EACH ROW WHEN (OLD.state <> 'pending') EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER requests_never_live_longer BEFORE UPDATE ON counterfoil.requests
FOR EACH ROW WHEN (NEW.expires_at > OLD.expires_at OR NEW.receipt_ttl_seconds > OLD.receipt_ttl_seconds)
EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER receipts_keep_their_terms
BEFORE UPDATE OF tenant, id, request_id, actor, tool, fingerprint, approved_by, by_policy, issued_at, expires_at
  OR DELETE OR TRUNCATE ON counterfoil.receipts
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER receipts_keep_a_final_outcome BEFORE UPDATE OF outcome, outcome_due_at, settled_by ON counterfoil.receipts
FOR EACH ROW WHEN (OLD.outcome IN ('succeeded', 'failed') OR (OLD.outcome IS NOT NULL AND NEW.outcome IS NULL))
EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER receipts_stay_closed
BEFORE UPDATE OF state, closed_at, key_id, attempt_id, later_terms, presented_tool
  ON counterfoil.receipts
FOR EACH ROW WHEN (OLD.state <> 'unused') EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint

-- Whether nothing more can become of a request. Once true, it stays true.
CREATE FUNCTION counterfoil.is_finished(slug text, request text) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM counterfoil.requests WHERE tenant = slug AND id = request AND state <> 'pending')
    AND NOT EXISTS (SELECT FROM counterfoil.receipts WHERE tenant = slug AND request_id = request
      AND (state = 'unused' OR outcome_due_at IS NOT NULL OR outcome = 'unknown'));
END $$;
--> statement-breakpoint
CREATE TRIGGER requests_are_only_erased BEFORE UPDATE OF canonical_args, reason, erased_at ON counterfoil.requests
FOR EACH ROW WHEN (OLD.erased_at IS NOT NULL OR NEW.erased_at IS NULL OR num_nonnulls(NEW.canonical_args, NEW.reason) > 0
  OR NOT counterfoil.is_finished(OLD.tenant, OLD.id))
EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
-- Lets a change through only if it leaves the named columns null, in a row of an erased request.
CREATE FUNCTION counterfoil.refuse_unless_erasing() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT jsonb_strip_nulls(to_jsonb(NEW)) ?| TG_ARGV
    AND EXISTS (SELECT FROM counterfoil.requests WHERE tenant = OLD.tenant AND id = OLD.request_id AND erased_at IS NOT NULL) THEN
    RETURN NEW;
  END IF;
  RAISE integrity_constraint_violation USING MESSAGE = format('%s violates %s', TG_OP, TG_NAME), CONSTRAINT = TG_NAME;
END $$;
--> statement-breakpoint
CREATE TRIGGER decisions_are_only_erased BEFORE UPDATE OF comment ON counterfoil.decisions
FOR EACH ROW EXECUTE FUNCTION counterfoil.refuse_unless_erasing('comment');
--> statement-breakpoint
CREATE TRIGGER receipts_closing_is_only_erased BEFORE UPDATE OF presented_args, revoke_comment ON counterfoil.receipts
FOR EACH ROW WHEN (OLD.state <> 'unused') EXECUTE FUNCTION counterfoil.refuse_unless_erasing('presented_args', 'revoke_comment');
--> statement-breakpoint
CREATE TRIGGER receipts_report_is_only_erased BEFORE UPDATE OF outcome_detail, settle_note ON counterfoil.receipts
FOR EACH ROW WHEN (OLD.outcome_due_at IS NULL AND OLD.outcome IS DISTINCT FROM 'unknown')
EXECUTE FUNCTION counterfoil.refuse_unless_erasing('outcome_detail', 'settle_note');
--> statement-breakpoint

-- Compressing large arguments takes longer than writing them.
ALTER TABLE counterfoil.requests ALTER COLUMN canonical_args SET STORAGE EXTERNAL;
--> statement-breakpoint

CREATE FUNCTION counterfoil.key_is_live(slug text, key text) RETURNS boolean LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM counterfoil.keys WHERE tenant = slug AND id = key AND revoked_at IS NULL
    AND (expires_at IS NULL OR expires_at > counterfoil.clock()));
END $$;
--> statement-breakpoint
-- Letter case is ignored: in an emergency, a freeze that misses is worse than one that is too wide.
CREATE FUNCTION counterfoil.matches_freeze(name text, glob text) RETURNS boolean LANGUAGE sql STABLE
RETURN lower(name COLLATE "default") LIKE lower(replace(regexp_replace(glob, E'[%_\\\\]', E'\\\\\\&', 'g'), '*', '%') COLLATE "default");
--> statement-breakpoint
CREATE FUNCTION counterfoil.is_frozen(slug text, actor_name text, tool_id text) RETURNS boolean LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM counterfoil.freezes WHERE tenant = slug COLLATE "C" AND lifted_at IS NULL
    AND counterfoil.matches_freeze(actor_name, actor) AND counterfoil.matches_freeze(split_part(tool_id, '@', 1), tool));
END $$;
--> statement-breakpoint

-- The outbox: an event and the deliveries that it is owed commit together. It takes no row lock and
-- sends no NOTIFY. With no destination and no mail, it costs two index probes a statement.
CREATE FUNCTION counterfoil.fill_outbox() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (SELECT FROM counterfoil.mailers) AND NOT EXISTS (
    SELECT FROM (SELECT DISTINCT tenant FROM recorded) e, LATERAL (SELECT FROM counterfoil.destinations WHERE tenant = e.tenant LIMIT 1) d
  ) THEN
    RETURN NULL;
  END IF;
  INSERT INTO counterfoil.deliveries (tenant, destination_id, type, at, request_id, receipt_id)
  SELECT e.tenant, target.id, target.type, e.at, e.request_id, e.receipt_id
  FROM recorded e,
    LATERAL (SELECT e.type IN ('request.proposed', 'request.reassessed') AND e.detail -> 'terms' <> 'null') AS a (asks_people),
    LATERAL (SELECT CASE WHEN asks_people AND e.type = 'request.proposed' THEN 'request.pending' ELSE e.type END) AS t (topic),
    LATERAL (
      SELECT d.id, topic FROM counterfoil.destinations d WHERE d.tenant = e.tenant AND topic = ANY (d.events)
      UNION ALL
      SELECT 'mail', 'request.pending' WHERE asks_people AND EXISTS (SELECT FROM counterfoil.mailers)
    ) AS target (id, type);
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER events_fill_outbox AFTER INSERT ON counterfoil.events REFERENCING NEW TABLE AS recorded
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.fill_outbox();
--> statement-breakpoint

-- Notes which events are yet to be sealed, in a row of this statement's own, so that it waits for no lock.
CREATE FUNCTION counterfoil.note_unsealed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO counterfoil.unsealed (tenant, first_event, event_ids)
  SELECT tenant, min(id), array_agg(id) FROM recorded GROUP BY tenant, id / 1024;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER events_note_unsealed AFTER INSERT ON counterfoil.events REFERENCING NEW TABLE AS recorded
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.note_unsealed();
--> statement-breakpoint
-- A checkpoint that someone has seen must not be lost in a crash.
CREATE TRIGGER checkpoints_commit_durably BEFORE INSERT ON counterfoil.checkpoints
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();
--> statement-breakpoint

-- A request joins the search's backlog in the transaction that stores it, however late that commits.
CREATE FUNCTION counterfoil.queue_proposed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO counterfoil.search_backlog (tenant, request_id) SELECT tenant, id FROM proposed;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER requests_await_indexing AFTER INSERT ON counterfoil.requests REFERENCING NEW TABLE AS proposed
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.queue_proposed();
--> statement-breakpoint
-- The idle update waits for whoever is indexing the request, and keeps others off it until the commit.
CREATE FUNCTION counterfoil.queue_again(slug text, request text) RETURNS void LANGUAGE sql AS $$
  INSERT INTO counterfoil.search_backlog (tenant, request_id) VALUES (slug, request)
  ON CONFLICT (tenant, request_id) DO UPDATE SET tenant = excluded.tenant
$$;
--> statement-breakpoint
CREATE FUNCTION counterfoil.queue_presented() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM counterfoil.queue_again(NEW.tenant, NEW.request_id);
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER receipts_await_indexing AFTER UPDATE OF presented_args ON counterfoil.receipts
FOR EACH ROW WHEN (NEW.presented_args IS NOT NULL) EXECUTE FUNCTION counterfoil.queue_presented();
--> statement-breakpoint

CREATE TRIGGER lineage_commit_durably BEFORE INSERT ON counterfoil.lineage
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();
