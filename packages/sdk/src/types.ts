import type { Denial } from "@counterfoil/core/gate";
import type { Client } from "./api-types.ts";

export type ApprovalRequest = Awaited<ReturnType<Client["requests"]["propose"]["mutate"]>>;

export interface RunOptions {
  /** On whose behalf it runs. Default: the key's name. */
  actor?: string;
  /** The addresses of those who may decide, among any that the tool names. */
  approvers?: string[];
  /** Rejects with the signal's reason, unless the effect has been allowed by then. The request stays open. */
  signal?: AbortSignal;
}

export interface WaitOptions extends RunOptions {
  /** How long to wait for a decision before answering `pending`. Default: until the request ends. */
  waitMs?: number;
  /** Called once if a person has yet to decide. `request.url` is the review page. */
  onPending?: (request: ApprovalRequest) => unknown;
}

export interface ProposeOptions extends RunOptions {
  /** Why the action is wanted. The approver sees it, marked as an unverified claim. */
  reason?: string;
  /** Calling again with the same key joins the same request, so the effect runs once at most. */
  idempotencyKey?: string;
  /** Joins the pending request, or the unused approval, for this same action if there is one. */
  join?: boolean;
  /** "longest" is the most that policy allows. */
  requestTtlSeconds?: number | "longest";
  receiptTtlSeconds?: number | "longest";
}

export type CallOptions = ProposeOptions & WaitOptions;

/** The status of a request that has no approval to use, either yet or at all. */
export type NotApproved<Value> = { requestId: string } & (
  | { status: "pending"; url: string; expiresAt: string }
  /** Too few people are eligible to approve it. It stays open, in case that changes. */
  | { status: "blocked"; url: string; why: string }
  /** `by` is null when policy rejected it. */
  | { status: "rejected"; by: string | null; comment: string | null }
  | { status: "cancelled" }
  | Expired<Value>
);

/** Nobody decided in time, or the approval was not used in time. */
export interface Expired<Value> {
  status: "expired";
  /** Proposes the same action again, then waits and runs like a call. Repeated `askAgain` calls share one request. */
  askAgain(options?: CallOptions): Promise<GuardResult<Value>>;
}

/** The tool's own `authorize` said no. No receipt was spent. `receiptId` is there if the action had an unused one. */
export type Unauthorized = { status: "unauthorized"; requestId?: string; receiptId?: string };

/** `requestId` is there unless the action was presented without one. */
export type GuardResult<Value> = NotApproved<Value> | Unauthorized | ({ requestId?: string } & ConsumeResult<Value>);

type ConsumeResult<Value> =
  /** `reported` is false if the success could not be reported to the gate, which then records the outcome as unknown. */
  | { status: "ran"; value: Value; receiptId: string; reported: boolean }
  /** An earlier call has already spent this approval. */
  | { status: "used"; receiptId: string }
  | Expired<Value>
  | { status: "denied"; decision: Exclude<Denial, "DENY_USED" | "DENY_EXPIRED"> };

export type ProposeResult<Value> = NotApproved<Value> | Unauthorized | { status: "approved"; requestId: string };

/** An effect behind the gate. Calling it parses, proposes, waits for a decision, consumes the receipt and runs. */
export interface GuardedTool<Input, Value> {
  (input: Input, options?: CallOptions): Promise<GuardResult<Value>>;
  /** Registers the tool now, as its first call otherwise would, and gives its id. */
  register(options?: Pick<RunOptions, "signal">): Promise<string>;
  /** Proposes without consuming, so the key does not need the `consume` ability. */
  propose(input: Input, options?: ProposeOptions): Promise<ProposeResult<Value>>;
  /** Waits and runs with a request's stored arguments. The request must match this call's actor and this tool. */
  resume(requestId: string, options?: WaitOptions): Promise<GuardResult<Value>>;
  /** Runs if this exact action has an unused approval. It neither proposes nor waits. */
  present(input: Input, options?: RunOptions): Promise<GuardResult<Value>>;
}
