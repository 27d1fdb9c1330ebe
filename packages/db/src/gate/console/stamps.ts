/** A stamp is like an ETag: a short text that changes when what a console page shows has changed, whatever the order of commits. */
import type { Queries } from "../../postgres/database.ts";

/** The topic of all of a tenant's pending requests. Any other topic is one request's id. */
export const INBOX = "inbox";

const STAMPS = `
  select topic, case topic
    when '${INBOX}' then (
      select coalesce(bit_xor(hashtextextended(id, 0)), 0)::text from counterfoil.requests where tenant = $1 and state = 'pending')
    else (select count(*)::text from counterfoil.events where tenant = $1 and request_id = topic collate "C") end as stamp
  from unnest($2::text[]) as topic`;

export async function readStamps(db: Queries, tenant: string, topics: string[]): Promise<Map<string, string>> {
  const { rows } = await db.$client.query<{ topic: string; stamp: string }>(STAMPS, [tenant, [...new Set(topics)]]);
  return new Map(rows.map(({ topic, stamp }) => [topic, stamp]));
}

/** Which entries of `seen` are out of date. Each is a topic, a space, and the stamp that a page last saw. */
export async function findOutdated(db: Queries, tenant: string, seen: string[]): Promise<string[]> {
  const topicOf = (entry: string): string => entry.slice(0, entry.indexOf(" "));
  const stamps = await readStamps(db, tenant, seen.map(topicOf));
  return seen.filter((entry) => entry !== `${topicOf(entry)} ${stamps.get(topicOf(entry))}`);
}
