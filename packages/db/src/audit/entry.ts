/** The text of event `e` that is hashed into the Merkle tree. Stored hashes depend on it, so it must never change. */
export const ENTRY_SQL = `concat(
  '{"at":"', to_char(e.at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'), '","type":', to_json(e.type), ',"author":', e.author,
  ',"requestId":', coalesce(to_json(e.request_id), 'null'), ',"receiptId":', coalesce(to_json(e.receipt_id), 'null'),
  ',"detail":', e.detail, '}')`;

/**
 * The events of tenant $1 with the ids in $2. Order by `place` to keep their order. The subquery hides the tenant from
 * the planner, which would take a tenant without statistics for empty, and read all of its events for each id.
 */
export const LISTED_EVENTS = `unnest($2::bigint[]) with ordinality as listed (id, place)
  cross join lateral (select * from counterfoil.events where tenant = (select $1::text) and id = listed.id offset 0) e`;
