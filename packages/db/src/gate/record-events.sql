-- The only statement that adds to the audit log. `events` is null for none, or a JSON array whose items are
-- each a `NewEvent` from record.ts, or an array of them. A CTE that calls this runs only if its query reads from it.
CREATE OR REPLACE FUNCTION counterfoil.record_events(slug text, moment timestamptz, events jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF events IS NOT NULL THEN
    INSERT INTO counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
    SELECT slug, coalesce((e ->> 'at')::timestamptz, moment), e ->> 'type', e -> 'author', e ->> 'requestId', e ->> 'receiptId',
      coalesce(e -> 'detail', '{}')
    FROM jsonb_path_query(events, '$[*][*]') e;
  END IF;
END $$;
