/** The line formats of an audit export or a proof file. `docs/audit-formats.md` describes them. */

import type { Evidence } from "../gate/passkey/evidence.ts";
import type { Author, EventDetail, EventType } from "./event.ts";

export const FORMAT = "counterfoil-audit";
export const FORMAT_VERSION = 1;

/** One audit event. The exact text of its line is hashed to make a leaf of the Merkle tree. */
export interface Entry {
  at: string;
  type: EventType;
  author: Author;
  requestId: string | null;
  receiptId: string | null;
  detail: EventDetail;
}

/** The data whose digests an entry holds. It is kept out of the Merkle tree so that it can be erased. */
export interface Content {
  args?: string | null;
  /** The tool that `args` were sent to, when a consume presented a different action from the approved one. */
  tool?: string | null;
  /** A reason, a comment, a policy's source or a tool's definition. */
  text?: string | null;
  evidence?: Evidence | null;
}

export function firstLine(kind: "log" | "proof", checkpoint: string): string {
  return JSON.stringify([FORMAT, FORMAT_VERSION, kind, checkpoint]);
}
