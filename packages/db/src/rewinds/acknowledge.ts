/** A change that takes rights away is acknowledged only once its loss, as in a failover, would be noticed. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Author, EventType } from "@counterfoil/core/event";
import { Refusal } from "@counterfoil/core/refusal";
import { afterCommit, type Database, perDatabase, type Queries } from "../database.ts";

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
const GIVE_UP_MS = 15_000;

// Servers give each other up sooner. This is for a command, when the last server has been killed.
const RUNNING = `
  select counterfoil.run() as run, (
    select coalesce(json_object_agg(id, beat), '{}') from counterfoil.servers
    where state = 'running' and abs(extract(epoch from clock_timestamp() - seen_at)) < 5) as beats`;

/** How this process remembers everything that has committed so far. A server or a command sets it. */
export const witnessOf = perDatabase((): { remember?: () => Promise<void> } => ({}));

/** Resolves once this process, and each running server, remembers everything that has committed so far in this run of PostgreSQL. */
export async function untilRemembered(db: Database, run: string): Promise<void> {
  const read = async (): Promise<Record<string, number>> => {
    const [found] = (await db.$client.query<{ run: string; beats: Record<string, number> }>(RUNNING)).rows;
    if (found?.run !== run) throw new Refusal("UNAVAILABLE", "PostgreSQL has just started again. Try again shortly.");
    return found.beats;
  };
  const deadline = performance.now() + GIVE_UP_MS;
  const before = Object.entries(await read());
  await witnessOf(db).remember?.();
  for (;;) {
    const now = await read();
    // The first heartbeat comes after the commit. The second shows that its server has noted the first.
    if (before.every(([id, beat]) => (now[id] ?? Number.POSITIVE_INFINITY) >= beat + 2)) return;
    if (performance.now() > deadline) throw new Refusal("UNAVAILABLE", "Another server is not answering.");
    await sleep(POLL_MS);
  }
}

/** If one of these events may take a right away, holds back the result of its transaction until its loss would be noticed. */
export async function holdAcknowledgement(tx: Queries, events: { type: EventType; author?: Author }[]): Promise<void> {
  // The stop that follows a loss is part of the check itself, which cannot wait for its own heartbeat.
  if (!events.some(({ type, author }) => TAKES_RIGHTS_AWAY.has(type) && author?.kind !== "system")) return;
  const [{ run }] = (await tx.$client.query("select counterfoil.run() as run")).rows;
  afterCommit(tx, (db) =>
    untilRemembered(db, run).catch((cause: unknown) => {
      throw new Refusal(
        "UNAVAILABLE",
        "The change was made, but the database was interrupted before every server had seen it. Check that it is in force.",
        { cause },
      );
    }),
  );
}
