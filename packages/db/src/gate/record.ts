import { sha256 } from "@counterfoil/core";
import type { Author, EventDetail, EventType } from "@counterfoil/core/audit";
import type { Caller } from "@counterfoil/core/gate";
import type { Queries } from "../postgres/database.ts";
import { holdAcknowledgement, takesRightsAway } from "../recovery/acknowledge.ts";
import { events } from "../schema/gate.ts";
import { now } from "./clock.ts";

/** Whoever runs the command line, acting on one tenant. */
export interface Operator {
  kind: "operator";
  tenant: string;
}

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

/** What the log keeps in place of a reason or a comment. */
export function digestOf(text: string | undefined): string | undefined {
  return text === undefined ? undefined : sha256(text);
}

/** Appends to the log of the caller's own tenant. Pass the transaction that makes the change. */
export async function record(tx: Queries, by: Caller | Operator, ...entries: NewEvent[]): Promise<void> {
  if (entries.length === 0) return;
  await tx.insert(events).values(
    entries.map((entry) => ({
      ...entry,
      tenant: by.tenant,
      at: entry.at ?? now,
      // An expiry is the clock's doing, whoever happened to come across it.
      author: entry.type.endsWith(".expired") ? { kind: "system" as const } : (entry.author ?? authorOf(by)),
    })),
  );
  if (entries.some(takesRightsAway)) await holdAcknowledgement(tx);
}
