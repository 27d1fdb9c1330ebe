import type { Denial } from "@counterfoil/core/gate";
import type { JsonObject } from "@counterfoil/core/json";
import { badReply } from "../connection.ts";

/** What is presented to the gate, just before the effect. */
export interface Presented {
  tool: string;
  args: JsonObject;
  actor: string | undefined;
  approvers: string[] | undefined;
  receiptId: string | undefined;
}

export type Attempted<Value> =
  | { status: "ran"; value: Value; receiptId: string; reported: boolean }
  | { status: "unauthorized" }
  | { status: "denied"; decision: Denial; receiptId: string | undefined };

/**
 * Takes an approval through to its effect.
 *
 * @param isAuthorized The tool's own check, to be made as late as it can be without spending the receipt.
 */
export type Effect<Value> = (
  presented: Presented,
  isAuthorized: (context?: object) => Promise<boolean>,
  signal: AbortSignal | undefined,
) => Promise<Attempted<Value>>;

/** The id of the receipt that a go-ahead is for, which must be the one that was named. */
export function receiptIn(reply: { receiptId?: string }, { receiptId }: Presented): string {
  if (typeof reply.receiptId !== "string" || reply.receiptId !== (receiptId ?? reply.receiptId)) throw badReply();
  return reply.receiptId;
}

export function toDenied(reply: { decision: Denial; receiptId?: string }): Attempted<never> {
  if (!String(reply?.decision).startsWith("DENY_")) throw badReply();
  return { status: "denied", decision: reply.decision, receiptId: reply.receiptId };
}
