import type { Ledger } from "./ledger.ts";
import type { Site } from "./site.ts";

const EVENTS = `
  select type || ' ' || case when type like 'request.%' then request_id else receipt_id end as fact, count(*)::int as times
  from counterfoil.events where request_id is not null or receipt_id is not null group by 1`;

/** Lists the events that must exist, given the state of each request and receipt. */
const STATES = `
  select unnest(array['request.proposed', 'request.' || nullif(state, 'pending')]) || ' ' || id as fact from counterfoil.requests
  union all
  select unnest(array['receipt.issued', 'receipt.' || nullif(state, 'unused'), 'outcome.' || outcome]) || ' ' || id from counterfoil.receipts`;

const SUCCESSES = "select id from counterfoil.receipts where outcome = 'succeeded' and tool not like 'transfer%'";

const TRANSFERS = `
  select job, count(transfers.job)::int as rows, coalesce(max(receipts), 0)::int as receipts from transfers full join (
    select (canonical_args::json ->> 'job')::int as job, count(*) as receipts
    from counterfoil.receipts r join counterfoil.requests q on (q.tenant, q.id) = (r.tenant, r.request_id)
    where r.tool like 'transfer%' and r.state = 'consumed' group by 1
  ) as spent using (job) group by job`;

/** Checks what the clients were told against what the database holds. Call it after the clients have stopped. */
export async function compare(site: Site, ledger: Ledger): Promise<void> {
  const audit = site.runCli("audit", "check");
  const states = new Set((await site.sql<{ fact: string | null }>(STATES)).flatMap(({ fact }) => fact ?? []));
  // Read events after states, or a receipt that expires between the two reads would seem to lack its event.
  const events = new Map((await site.sql<{ fact: string; times: number }>(EVENTS)).map((e) => [e.fact, e.times]));

  for (const fact of states)
    ledger.expect(events.get(fact) === 1, "Recorded", `${fact} has ${events.get(fact) ?? 0} events`);
  for (const { id } of await site.sql<{ id: string }>(SUCCESSES))
    ledger.expect(ledger.successes.has(id), "Honest", `${id} is said to have succeeded, and no client said so`);

  for (const { event, id, from, to } of ledger.writes) {
    const fact = `${event} ${id}`;
    const times = events.get(fact) ?? 0;
    const isKept = times > 0 && (event === "consume.denied" || states.has(fact));
    if (ledger.rewinds.some((rewind) => to >= rewind.from && from <= rewind.to)) {
      ledger.findings.count(`acknowledged writes ${isKept ? "kept through" : "lost in"} a rewind`);
      continue;
    }
    ledger.findings.count("acknowledged writes outside a rewind");
    ledger.expect(isKept, "Recorded", `${fact} was acknowledged at ${new Date(to).toISOString()}, and is missing`);
    // Each denial needs an event of its own.
    if (event === "consume.denied") events.set(fact, times - 1);
  }

  for (const { job, rows, receipts } of await site.sql<Record<"job" | "rows" | "receipts", number>>(TRANSFERS))
    ledger.expect(rows === 1 && receipts === 1, "Once", `transfer ${job} has ${rows} rows for ${receipts} receipts`);

  const failure = await audit;
  ledger.expect(!failure, "Recorded", failure ?? "");
}
