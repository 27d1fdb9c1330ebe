-- Stores outcomes, with their events. `key` is null when a person settles one. A report that core has not ruled on
-- is stored only if it is the receipt's first, and comes from the key that consumed it. It returns a row for each that was stored.
CREATE OR REPLACE FUNCTION counterfoil.report_outcomes(slug text, key text, event_author jsonb, reports jsonb)
RETURNS TABLE (place integer, receipt counterfoil.receipts) LANGUAGE plpgsql VOLATILE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off
SET jit = off SET lock_timeout = '30s' AS $$
DECLARE
  held tid[];
BEGIN
  IF key IS NOT NULL AND NOT counterfoil.key_is_live(slug, key) THEN
    RETURN;
  END IF;
  held := ARRAY(
    SELECT (SELECT ctid FROM counterfoil.receipts WHERE tenant = slug AND id = p.id FOR UPDATE SKIP LOCKED)
    FROM jsonb_to_recordset(reports) AS p (id text));

  RETURN QUERY WITH reported AS (
    UPDATE counterfoil.receipts r SET outcome = p.outcome, outcome_due_at = NULL, settled_by = event_author ->> 'email',
      outcome_detail = CASE WHEN key IS NULL THEN r.outcome_detail ELSE p.words END, settle_note = CASE WHEN key IS NULL THEN p.words END
    FROM ROWS FROM (jsonb_to_recordset(reports) AS (outcome text, text text, "isRuledOn" boolean, event jsonb), unnest(held))
      WITH ORDINALITY AS p (outcome, words, is_ruled_on, event, address, n)
    WHERE r.ctid = p.address AND (p.is_ruled_on OR (r.key_id = key AND r.outcome IS NULL))
    RETURNING p.n, r AS whole, p.event || jsonb_build_object('author', event_author, 'requestId', r.request_id) AS event
  ),
  recorded AS (SELECT counterfoil.record_events(slug, counterfoil.clock(), jsonb_agg(event)) FROM reported)
  SELECT n::integer, whole FROM recorded, reported;
END $$;
