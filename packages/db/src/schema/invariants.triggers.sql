CREATE OR REPLACE TRIGGER events_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON counterfoil.events
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER policies_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON counterfoil.policies
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER decisions_stay_void BEFORE UPDATE OF voided_at ON counterfoil.decisions
FOR EACH ROW WHEN (OLD.voided_at IS NOT NULL) EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER decisions_are_append_only
BEFORE UPDATE OF tenant, request_id, id, email, decision, passkey_id, evidence, decided_at
  OR DELETE OR TRUNCATE ON counterfoil.decisions
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER tools_are_immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON counterfoil.tools
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER tenants_keep_their_slug BEFORE UPDATE OF slug OR DELETE OR TRUNCATE ON counterfoil.tenants
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER keys_keep_their_grant
BEFORE UPDATE OF tenant, id, name, secret_digest, abilities, actors, tools, calls_per_minute, max_pending
  OR DELETE OR TRUNCATE ON counterfoil.keys
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER keys_stay_revoked BEFORE UPDATE ON counterfoil.keys
FOR EACH ROW WHEN (OLD.revoked_at IS NOT NULL) EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER requests_are_snapshots
BEFORE UPDATE OF tenant, id, actor, tool, fingerprint, idempotency_digest, approvers,
  key_id, created_at OR DELETE OR TRUNCATE ON counterfoil.requests
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER requests_stay_closed
BEFORE UPDATE OF rule, policy_version, terms, denial, blocked, passkey_failures, receipt_ttl_seconds, state, expires_at, closed_at
  ON counterfoil.requests
FOR EACH ROW WHEN (OLD.state <> 'pending') EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER requests_never_live_longer BEFORE UPDATE ON counterfoil.requests
FOR EACH ROW WHEN (NEW.expires_at > OLD.expires_at OR NEW.receipt_ttl_seconds > OLD.receipt_ttl_seconds)
EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER receipts_keep_their_terms
BEFORE UPDATE OF tenant, id, request_id, actor, tool, fingerprint, approved_by, by_policy, issued_at, expires_at
  OR DELETE OR TRUNCATE ON counterfoil.receipts
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER receipts_keep_a_final_outcome BEFORE UPDATE OF outcome, outcome_due_at, settled_by ON counterfoil.receipts
FOR EACH ROW WHEN (OLD.outcome <> 'unknown' OR (OLD.outcome IS NOT NULL AND NEW.outcome IS NULL))
EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER receipts_stay_closed
BEFORE UPDATE OF state, closed_at, key_id, attempt_id, later_terms, presented_tool
  ON counterfoil.receipts
FOR EACH ROW WHEN (OLD.state <> 'unused') EXECUTE FUNCTION counterfoil.refuse();
