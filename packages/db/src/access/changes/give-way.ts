/** A slow change of policy rolls back and starts again, rather than delay an admin who is revoking someone's rights. */
import { Refusal } from "@counterfoil/core";
import type { Queries } from "../../postgres/database.ts";
import { describeFault } from "../../postgres/faults.ts";

const LOCK_WAIT_MS = 250;
/** 30 seconds in all, like the statement time-out. */
const LOCK_TRIES = 120;
const LOCK_NOT_AVAILABLE = "55P03";

const ANNOUNCE = "select pg_advisory_xact_lock_shared(hashtext('counterfoil.revocation'), hashtext($1))";
const IS_ANNOUNCED = `
  select from pg_locks
  where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())
    and classid = hashtext('counterfoil.revocation')::oid and objid = hashtext($1)::oid and objsubid = 2`;

/** Thrown to roll a change back and retry it. It reaches the caller only after the last try. */
export class StartAgain extends Refusal {
  /** What to do first, with no lock held. */
  readonly prepare: (() => Promise<void>) | undefined;

  constructor(prepare?: () => Promise<void>) {
    super("UNAVAILABLE", "This tenant's policy or people keep changing. Nothing was changed. Try again shortly.");
    this.prepare = prepare;
  }
}

/** Takes a lock that only serves as a flag: while it is held, the tenant's other changes restart, on every server. */
export async function announceRevocation(tx: Queries, tenant: string): Promise<void> {
  await tx.$client.query(ANNOUNCE, [tenant]);
}

export async function giveWayToRevocation(tx: Queries, tenant: string): Promise<void> {
  if ((await tx.$client.query(IS_ANNOUNCED, [tenant])).rowCount) throw new StartAgain();
}

/**
 * Runs a statement that locks rows, and returns their ids. An application's own transaction may hold one of them for
 * long. So after each short wait this releases the rows that it has got, calls `pause`, and tries again.
 */
export async function lockWithRetries(
  tx: Queries,
  text: string,
  values: unknown[],
  pause: () => Promise<unknown>,
): Promise<string[]> {
  for (let tries = 1; ; tries++) {
    await tx.$client.query(`savepoint locking; set local lock_timeout = ${LOCK_WAIT_MS}`);
    try {
      const { rows } = await tx.$client.query<{ id: string }>(text, values);
      await tx.$client.query("set local lock_timeout to default; release locking");
      return rows.map(({ id }) => id);
    } catch (error) {
      if (describeFault(error).code !== LOCK_NOT_AVAILABLE || tries === LOCK_TRIES) throw error;
      await tx.$client.query("rollback to locking; release locking");
    }
    await pause();
  }
}
