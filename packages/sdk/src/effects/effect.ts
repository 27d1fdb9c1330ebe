import type { Denial } from "@counterfoil/core/gate";
import type { JsonObject } from "@counterfoil/core/json";
import { badReply } from "../error.ts";

/** The action that is sent to the server just before the effect, to be matched against a receipt. */
export interface ConsumeInput {
  tool: string;
  args: JsonObject;
  actor: string | undefined;
  approvers: string[] | undefined;
  receiptId: string | undefined;
}

/** How an action was approved. `present` works without a request, so there it is not known. */
export interface Approved {
  requestId: string;
  /** Empty if policy allowed the action at once. */
  approvals: { by: string; comment: string | null }[];
}

export type EffectResult<Value> =
  | { status: "ran"; value: Value; receiptId: string; reported: boolean }
  | { status: "unauthorized" }
  | { status: "denied"; decision: Denial; receiptId: string | undefined };

/**
 * Consumes a receipt, and runs the tool's effect if the server allows it.
 *
 * @param isAuthorized The tool's `authorize` hook. Call it as late as possible, but while a refusal spends no receipt.
 */
export type Effect<Value> = (
  consumeInput: ConsumeInput,
  isAuthorized: (context?: object) => Promise<boolean>,
  signal: AbortSignal | undefined,
  approved: Approved | undefined,
) => Promise<EffectResult<Value>>;

/** Returns the id of the receipt that the server allowed. Throws if the call named a different receipt. */
export function checkedReceiptId(reply: { receiptId?: string }, { receiptId }: ConsumeInput): string {
  if (typeof reply.receiptId !== "string" || reply.receiptId !== (receiptId ?? reply.receiptId)) throw badReply();
  return reply.receiptId;
}

export function toDenied(reply: { decision: Denial; receiptId?: string }): EffectResult<never> {
  if (!String(reply?.decision).startsWith("DENY_")) throw badReply();
  return { status: "denied", decision: reply.decision, receiptId: reply.receiptId };
}
