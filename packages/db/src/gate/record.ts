import { sha256 } from "@counterfoil/core";
import type { Author, EventDetail, EventType } from "@counterfoil/core/audit";
import type { Caller } from "@counterfoil/core/gate";
import type { Queries } from "../postgres/database.ts";

const EVENTS_PER_STATEMENT = 5000;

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

/** Whoever runs the command line, acting on one tenant. */
export interface Operator {
  kind: "operator";
  tenant: string;
}

export const SYSTEM: Author = { kind: "system" };

export interface NewEvent {
  type: EventType;
  /** The time at which the change was judged. By default, the present. */
  at?: Date;
  /** By default, whoever is calling. */
  author?: Author;
  requestId?: string;
  receiptId?: string;
  detail?: EventDetail;
}

export function authorOf(by: Caller | Operator): Author {
  if (by.kind === "user") return { kind: "user", id: by.id, email: by.email };
  if (by.kind === "key") return { kind: "key", id: by.id, name: by.name };
  return { kind: "operator" };
}

/** The log keeps only this digest of a reason or a comment, so that the text can be erased. */
export function digestOf(text: string | undefined): string | undefined {
  return text === undefined ? undefined : sha256(text);
}

/** Appends to the audit log of the caller's own tenant. Pass the transaction that makes the change. */
export async function record(tx: Queries, by: Caller | Operator, entries: NewEvent | NewEvent[]): Promise<void> {
  const events = [entries].flat().map((entry) => ({
    ...entry,
    // An expiry is attributed to the system, not to the caller who noticed it.
    author: entry.type.endsWith(".expired") ? SYSTEM : (entry.author ?? authorOf(by)),
  }));
  // The rollback detector's own stop is left out: waiting for a heartbeat there would be waiting for itself.
  if (events.some(({ type, author }) => TAKES_RIGHTS_AWAY.has(type) && author.kind !== "system")) {
    if (!("takesRightsAway" in tx)) throw new Error("An event that takes rights away needs the store's transaction");
    tx.takesRightsAway = true;
  }
  for (let start = 0; start < events.length; start += EVENTS_PER_STATEMENT) {
    const json = JSON.stringify(events.slice(start, start + EVENTS_PER_STATEMENT));
    await tx.$client.query("select counterfoil.record_events($1, counterfoil.clock(), $2)", [by.tenant, json]);
  }
}
