-- The only statement that adds to the audit log. `events` is a JSON array of the `NewEvent`s in record.ts, or null for none.
CREATE OR REPLACE FUNCTION counterfoil.record_events(slug text, moment timestamptz, events jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF events IS NOT NULL THEN
    INSERT INTO counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
    SELECT slug, coalesce(e.at, moment), e.type, e.author, e."requestId", e."receiptId", coalesce(e.detail, '{}')
    FROM jsonb_to_recordset(events) AS e (at timestamptz, type text, author jsonb, "requestId" text, "receiptId" text, detail jsonb);
  END IF;
END $$;
