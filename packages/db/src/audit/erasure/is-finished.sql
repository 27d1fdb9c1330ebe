-- Whether a request, its receipt and its outcome have all reached a final state. Once true, it stays true.
CREATE OR REPLACE FUNCTION counterfoil.is_finished(slug text, request text) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM counterfoil.requests WHERE tenant = slug AND id = request AND state <> 'pending')
    AND NOT EXISTS (SELECT FROM counterfoil.receipts WHERE tenant = slug AND request_id = request
      AND (state = 'unused' OR outcome_due_at IS NOT NULL OR outcome = 'unknown'));
END $$;
