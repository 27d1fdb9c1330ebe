/** The lines of an export or a proof. `docs/audit.md` describes them. */

import type { Evidence } from "../gate/passkey/evidence.ts";
import type { Author, EventDetail, EventType } from "./event.ts";

export const FORMAT = "counterfoil-audit";
export const FORMAT_VERSION = 1;

/** A leaf of the tree, which is hashed as the very text of its line. */
export interface Entry {
  at: string;
  type: EventType;
  author: Author;
  requestId: string | null;
  receiptId: string | null;
  detail: EventDetail;
}

/** What an entry holds only digests of. It is outside the tree, so that it can be erased. */
export interface Content {
  args?: string | null;
  /** With the arguments of an action that was presented in place of another. */
  tool?: string | null;
  /** A reason, a comment, a policy's source or a tool's definition. */
  text?: string | null;
  evidence?: Evidence | null;
}

export function firstLine(kind: "log" | "proof", checkpoint: string): string {
  return JSON.stringify([FORMAT, FORMAT_VERSION, kind, checkpoint]);
}
