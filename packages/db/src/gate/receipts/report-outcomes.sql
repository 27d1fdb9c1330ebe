-- First reports, by the key that consumed the receipts. It returns no row for any other.
CREATE OR REPLACE FUNCTION counterfoil.report_outcomes(slug text, key text, event_author jsonb, reports jsonb)
RETURNS TABLE (place integer, receipt counterfoil.receipts) LANGUAGE plpgsql VOLATILE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
SET jit = off SET lock_timeout = '30s' AS $$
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
