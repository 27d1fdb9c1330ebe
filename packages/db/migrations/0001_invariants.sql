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

-- Shares a tenant's authority lock and returns its revision, or null while a change holds the lock.
-- A function, because the revision must be read after the lock is taken, in a new snapshot.
CREATE FUNCTION counterfoil.hold_authority(tenant text) RETURNS uuid LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  IF NOT pg_try_advisory_xact_lock_shared(hashtext('counterfoil.authority'), hashtext(tenant)) THEN
    RETURN NULL;
  END IF;
  RETURN (SELECT revision FROM counterfoil.tenants WHERE slug = tenant);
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
CREATE TRIGGER decisions_stay_void BEFORE UPDATE ON counterfoil.decisions
FOR EACH ROW WHEN (OLD.voided_at IS NOT NULL) EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER decisions_are_append_only
BEFORE UPDATE OF tenant, request_id, id, email, decision, comment, passkey_id, evidence, decided_at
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
BEFORE UPDATE OF tenant, id, actor, tool, fingerprint, canonical_args, reason, idempotency_key, approvers,
  key_id, created_at OR DELETE OR TRUNCATE ON counterfoil.requests
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint
CREATE TRIGGER requests_stay_closed BEFORE UPDATE ON counterfoil.requests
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
CREATE TRIGGER receipts_stay_closed BEFORE UPDATE ON counterfoil.receipts
FOR EACH ROW WHEN (OLD.state <> 'unused') EXECUTE FUNCTION counterfoil.refuse();
--> statement-breakpoint

-- Compressing large arguments takes longer than writing them.
ALTER TABLE counterfoil.requests ALTER COLUMN canonical_args SET STORAGE EXTERNAL;
