import type { Outcome, Policy } from "@counterfoil/core/policy";
import { and, eq, inArray, isNull } from "drizzle-orm";
import { readProposedArguments } from "../../gate/arguments.ts";
import type { Queries } from "../../postgres/database.ts";
import { requests } from "../../schema/gate.ts";

/** Arguments can take 1 MiB each, so this also bounds a batch's memory. */
const BATCH = 100;
/** How long evaluating may keep the event loop from other calls. */
const SLICE_MS = 5;

export interface Evaluated {
  id: string;
  outcome: Outcome;
}

/**
 * Evaluates `policy` on these requests, a batch at a time, leaving out erased ones. It needs no lock, since an action
 * never changes.
 *
 * @param pause A round trip to the database, which lets other calls in and keeps a transaction from idling out.
 */
export async function* evaluateRequests(
  db: Queries,
  tenant: string,
  ids: string[],
  policy: Policy,
  pause: () => Promise<unknown> = () => db.$client.query("select"),
): AsyncGenerator<Evaluated[]> {
  const { id, actor, tool, approvers } = requests;
  for (let start = 0; start < ids.length; start += BATCH) {
    const some = ids.slice(start, start + BATCH);
    // Before the rows, so that a request which is not erased below had its arguments here.
    const args = policy.readsArgs ? await readProposedArguments(db, tenant, some) : undefined;
    const rows = await db
      .select({ id, actor, tool, approvers })
      .from(requests)
      .where(and(eq(requests.tenant, tenant), isNull(requests.erasedAt), inArray(id, some)))
      .orderBy(id);
    const batch: Evaluated[] = [];
    let pauseAtMs = performance.now() + SLICE_MS;
    for (const row of rows) {
      batch.push({
        id: row.id,
        outcome: policy.evaluate({ ...row, readArgs: () => JSON.parse(args?.get(row.id) as string) }),
      });
      if (performance.now() < pauseAtMs) continue;
      await pause();
      pauseAtMs = performance.now() + SLICE_MS;
    }
    yield batch;
  }
}
