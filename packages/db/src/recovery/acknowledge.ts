/** A change that takes rights away is acknowledged only once its loss, as in a failover, would be noticed. */
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@counterfoil/core";
import type { Author, EventType } from "@counterfoil/core/audit";
import { afterCommit, type Database, perDatabase, type Queries } from "../postgres/database.ts";

const TAKES_RIGHTS_AWAY = new Set<EventType>([
  "freeze.created",
  "key.revoked",
  "key.rotated",
  "policy.changed",
  "tool.gated",
  "user.changed",
  "user.deactivated",
  "invitation.revoked",
  "password.changed",
  "password.reset",
  "password.removed",
  "passkey.removed",
  "passkey.reset",
  "destination.changed",
  "destination.removed",
  "clock.accepted",
]);

const POLL_MS = 40;
/** A step of the database's clock makes every server look silent until its next heartbeat. */
const SILENT_AFTER_MS = 1000;
const GIVE_UP_MS = 15_000;

// Servers give each other up sooner. Silence is for a command, when the last server has been killed or cut off.
const RUNNING = `
  select counterfoil.run() as run, coalesce(json_agg(json_build_object(
    'id', id, 'beat', beat, 'isSilent', abs(extract(epoch from clock_timestamp() - seen_at)) > 5)), '[]') as servers
  from counterfoil.servers where state = 'running'`;

type Running = { id: string; beat: number; isSilent: boolean }[];

/** How this process remembers everything that has committed so far, and whether it could. A server or a command sets it. */
export const witnessOf = perDatabase((): { remember?: () => Promise<boolean> } => ({}));

/** Resolves once this process, and each running server, remembers everything that has committed so far in this run of PostgreSQL. */
export async function untilRemembered(db: Database, run: string): Promise<void> {
  const read = async (): Promise<Running> => {
    const [found] = (await db.$client.query<{ run: string; servers: Running }>(RUNNING)).rows;
    if (found?.run !== run) throw new Refusal("UNAVAILABLE", "PostgreSQL has just started again. Try again shortly.");
    return found.servers;
  };
  const startedAt = performance.now();
  const before = new Map((await read()).map(({ id, beat }) => [id, beat]));
  const isRememberedHere = await witnessOf(db).remember?.();
  for (; performance.now() - startedAt < GIVE_UP_MS; await sleep(POLL_MS)) {
    const running = await read();
    // The first heartbeat comes after the commit. The second shows that its server has noted the first.
    const behind = running.filter(({ id, beat }) => beat < (before.get(id) ?? Number.NEGATIVE_INFINITY) + 2);
    if (behind.length === 0) return;
    if (performance.now() - startedAt < SILENT_AFTER_MS || behind.some(({ isSilent }) => !isSilent)) continue;
    if (isRememberedHere || behind.length < running.length) return;
    break;
  }
  throw new Refusal("UNAVAILABLE", "A server is not answering.");
}

/** The stop that follows a loss is left out: it is part of the check itself, which cannot wait for its own heartbeat. */
export function takesRightsAway({ type, author }: { type: EventType; author?: Author }): boolean {
  return TAKES_RIGHTS_AWAY.has(type) && author?.kind !== "system";
}

const held = new WeakSet<Queries>();

/**
 * Holds back the result of this transaction until its loss would be noticed. Call it also where a repeated call
 * finds its change made already, since the first may not have been acknowledged.
 */
export async function holdAcknowledgement(tx: Queries): Promise<void> {
  if (held.has(tx)) return;
  held.add(tx);
  const [{ run }] = (await tx.$client.query("select counterfoil.run() as run")).rows;
  afterCommit(tx, (db) =>
    untilRemembered(db, run).catch((cause: unknown) => {
      throw new Refusal(
        "UNAVAILABLE",
        "The change was made, but not every server has confirmed it, so a failover could undo it unnoticed. Check that it is in force.",
        { cause },
      );
    }),
  );
}
