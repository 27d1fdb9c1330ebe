-- The outbox: an event and the deliveries that it is owed commit together. It takes no row lock and
-- sends no NOTIFY. With no destination and no mail, it costs two index probes a statement.
CREATE OR REPLACE FUNCTION counterfoil.fill_outbox() RETURNS trigger LANGUAGE plpgsql AS $$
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
