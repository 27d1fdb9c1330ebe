CREATE OR REPLACE TRIGGER requests_are_only_erased BEFORE UPDATE OF canonical_args, reason, erased_at ON counterfoil.requests
FOR EACH ROW WHEN (OLD.erased_at IS NOT NULL OR NEW.erased_at IS NULL OR num_nonnulls(NEW.canonical_args, NEW.reason) > 0
  OR NOT counterfoil.is_finished(OLD.tenant, OLD.id))
EXECUTE FUNCTION counterfoil.refuse();

CREATE OR REPLACE TRIGGER decisions_are_only_erased BEFORE UPDATE OF comment ON counterfoil.decisions
FOR EACH ROW EXECUTE FUNCTION counterfoil.refuse_unless_erasing('comment');

CREATE OR REPLACE TRIGGER receipts_closing_is_only_erased BEFORE UPDATE OF presented_args, revoke_comment ON counterfoil.receipts
FOR EACH ROW WHEN (OLD.state <> 'unused') EXECUTE FUNCTION counterfoil.refuse_unless_erasing('presented_args', 'revoke_comment');

CREATE OR REPLACE TRIGGER receipts_report_is_only_erased BEFORE UPDATE OF outcome_detail, settle_note ON counterfoil.receipts
FOR EACH ROW WHEN (OLD.outcome_due_at IS NULL AND OLD.outcome IS DISTINCT FROM 'unknown')
EXECUTE FUNCTION counterfoil.refuse_unless_erasing('outcome_detail', 'settle_note');
