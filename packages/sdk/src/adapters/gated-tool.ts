import { AsyncLocalStorage } from "node:async_hooks";
import { inspect } from "node:util";
import { sha256 } from "@counterfoil/core";
import { canonicalJson, type JsonObject, type Path } from "@counterfoil/core/json";
import type { RunContext } from "../effects/external.ts";
import { CounterfoilError } from "../error.ts";
import { createGate } from "../gate.ts";
import { restoreDates, snapshot } from "../snapshot.ts";
import type { ApprovalRequest, CallOptions, GuardedTool, GuardResult } from "../types.ts";
import { isWaiting, type Pending, toPending, withGateRetries } from "./check-paused.ts";
import { type NotRun, notRun } from "./not-run.ts";
import { type AdapterOptions, checkOptions, readPerCall } from "./options.ts";
import { holdWithStep, type StepCall } from "./paused-step.ts";

const FAILURE_KEPT_MS = 60_000;

type Effect<Value> = (approved: JsonObject) => Promise<Value>;

export interface Definition {
  name: string;
  description: string | undefined;
  /** The JSON Schema of the parsed arguments. */
  schema(): object | Promise<object>;
}

/** One tool call by a model. */
export interface Call<Context> {
  /** The arguments, after the framework has parsed them. */
  args: unknown;
  /** Values that identify this call across a resume or replay. The call id is not enough, since models reuse ids. */
  identity: unknown[];
  /** A value that the calls of one step share, and no others. */
  step: unknown;
  context: Context;
  signal?: AbortSignal;
}

/** `comments` is what approvers wrote, as a text for the model. */
export type Ran<Value> = { value: Value; comments: string | undefined };

export interface GatedTool<Context> {
  /** With `pause`, proposes the call, and says whether a person has yet to decide. An error is left for `run` to throw. */
  needsPause(call: Call<Context>): Promise<boolean>;
  /**
   * Runs the effect if the gate allows it, whether or not the framework considers the call approved.
   *
   * @param interrupt With `pause`, it is called in place of waiting, and should throw.
   */
  run<Value>(
    call: Call<Context>,
    effect: Effect<Value>,
    interrupt?: (pending: Pending) => void,
  ): Promise<Ran<Value> | NotRun>;
}

/** A call as the guard takes it. */
interface Prepared {
  tool: GuardedTool<unknown, unknown>;
  args: unknown;
  dates: Path[];
  options: CallOptions;
}

// A tool is registered once, but each call's effect closes over what the framework passed to that call.
const currentEffect = new AsyncLocalStorage<(approved: JsonObject, context: RunContext) => unknown>();
const runContext = new AsyncLocalStorage<RunContext>();

/**
 * Inside a guarded tool, gives the approval that it runs under. Anywhere else it throws.
 *
 * @example
 * execute: (args) => payments.refund(args, { idempotencyKey: currentApproval().receiptId })
 */
export function currentApproval(): RunContext {
  const context = runContext.getStore();
  if (!context) throw new CounterfoilError("INVALID_INPUT", "currentApproval() works only inside a guarded tool.");
  return context;
}

function commentsIn({ approvals = [] }: RunContext): string | undefined {
  const comments = approvals.flatMap(({ comment }) => (comment ? `An approver commented: ${comment}` : []));
  return comments.join("\n") || undefined;
}

/** The model can mend its own arguments. Any other error, a rate limit included, is the developer's to know of. */
function isAboutArguments(error: unknown): boolean {
  if (!(error instanceof CounterfoilError)) return false;
  const isRate = (error.cause as { data?: { retryAfterSeconds?: number } } | undefined)?.data?.retryAfterSeconds;
  return error.reason === "SCHEMA_REJECTED" || (error.reason === "LIMIT_EXCEEDED" && !isRate);
}

function logError(error: unknown, { tool }: { tool: string }): void {
  console.error(`counterfoil: a call of the tool "${tool}" could not be put to the gate.`, error);
}

/** The framework-independent part of `guardTools`. Checks the options, and returns a function that guards one tool. */
export function gatedTools<Context>(
  options: AdapterOptions<Context>,
  names: string[],
): (definition: Definition) => GatedTool<Context> {
  checkOptions(options, names);
  const {
    gate = createGate(),
    pause,
    tools,
    reason,
    onPending,
    onError = logError,
    waitMs = Number.POSITIVE_INFINITY,
  } = options;
  // A paused run may be resumed long after the approval, so its receipt gets the longest life that policy allows.
  const { requestTtlSeconds, receiptTtlSeconds = pause ? "longest" : undefined } = options;
  const { requests, receipts } = gate.client;
  const read = (id: string, signal?: AbortSignal): Promise<ApprovalRequest> =>
    withGateRetries(() => requests.wait.query({ id, timeoutMs: 0 }, { signal }), signal);

  /** The model is told that the refusal is final, so the approval must not stay usable. */
  async function revokeIfUnauthorized(result: { status: string; receiptId?: string }): Promise<void> {
    const { status, receiptId } = result;
    const comment = "The service's own check refused this action after it was approved.";
    if (status === "unauthorized" && receiptId) await receipts.revoke.mutate({ receiptId, comment }).catch(() => {});
  }

  async function explain(result: Exclude<GuardResult<unknown>, { status: "ran" }>): Promise<NotRun> {
    await revokeIfUnauthorized(result);
    const { status, requestId } = result;
    const earlier = status === "used" && requestId ? await read(requestId).catch(() => undefined) : undefined;
    return notRun(result, earlier?.receipt);
  }

  return ({ name, description, schema }) => {
    let guarded: GuardedTool<unknown, unknown> | undefined;
    /** Why `needsPause` failed, for the `run` that follows. If that tried again, it could wait where it should have paused. */
    const failures = new Map<string, unknown>();
    const nameOf = ({ identity }: Call<Context>): string => inspect(identity, { depth: null, maxStringLength: 1000 });

    async function prepare({ identity, context, signal, ...call }: Call<Context>): Promise<Prepared> {
      const dates: Path[] = [];
      const args = snapshot(call.args, ["args"], dates);
      const identityParts = identity.map((part) => part ?? null);
      const identityText = canonicalJson(snapshot(identityParts, ["args"], []));
      const input = { ...(await schema()) };
      guarded ??= gate.tool<unknown, JsonObject>({
        name,
        description,
        ...tools?.[name],
        input,
        run: (approved, context) => currentEffect.getStore()?.(approved, context),
      });
      await guarded.register({ signal });
      const conversation = await readPerCall(options, "conversation", context);
      const actor = await readPerCall(options, "actor", context);
      const idempotencyKey = sha256(JSON.stringify([name, conversation, identityText]));
      const why =
        typeof reason === "function"
          ? await reason({ tool: name, args: structuredClone(args) as JsonObject, context })
          : reason;
      return {
        tool: guarded,
        args,
        dates,
        options: { requestTtlSeconds, receiptTtlSeconds, reason: why, actor, idempotencyKey, signal },
      };
    }

    /** Follows a call's request. After a lapse, `options` names the new one. */
    function track(preparing: Promise<Prepared>): StepCall {
      const announced = new Set<string>();
      const orFail = (work: () => Promise<unknown>): Promise<void> =>
        work().then(
          () => {},
          (failure: unknown) => void Object.assign(call, { failure, request: undefined }),
        );
      const askAgain = (idempotencyKey?: string): Promise<void> =>
        orFail(async () => {
          const { tool, args, options: callOptions } = await preparing;
          callOptions.idempotencyKey = idempotencyKey ?? callOptions.idempotencyKey;
          const result = await tool.propose(args, callOptions);
          await revokeIfUnauthorized(result);
          call.request = result.requestId ? await read(result.requestId, callOptions.signal) : undefined;
        });
      const call: StepCall = {
        askAgain,
        refresh: async () => (call.failure ? undefined : askAgain()),
        announce: () =>
          orFail(async () => {
            const request = call.request as ApprovalRequest;
            if (!announced.has(request.id)) await onPending?.(request);
            announced.add(request.id);
          }),
      };
      return call;
    }

    return {
      async needsPause(given) {
        if (!pause) return false;
        const call = track(prepare(given));
        await call.refresh();
        if (isWaiting(call.request)) await call.announce();
        if (call.failure) {
          const key = nameOf(given);
          failures.set(key, call.failure);
          setTimeout(() => failures.delete(key), FAILURE_KEPT_MS).unref();
        }
        return isWaiting(call.request);
      },

      async run<Value>(call: Call<Context>, effect: Effect<Value>, interrupt?: (pending: Pending) => void) {
        const { signal } = call;
        const preparing = prepare(call);
        let stage = "preparing" as "preparing" | "asking" | "past the gate";
        preparing.then(
          () => (stage = "asking"),
          () => {},
        );
        try {
          if (pause) {
            const tracked = track(preparing);
            if (failures.size > 0) {
              tracked.failure = failures.get(nameOf(call));
              failures.delete(nameOf(call));
            }
            const patience = { client: gate.client, signal, waitMs: interrupt ? 0 : waitMs };
            const { waiting, failures: others } = await holdWithStep(call.step, tracked, patience);
            if (tracked.failure) throw await preparing.then(() => tracked.failure);
            const awaited = waiting.find(({ id }) => id === tracked.request?.id) ?? waiting[0];
            if (awaited) {
              stage = "past the gate";
              interrupt?.(toPending(awaited));
              const pending = notRun({ status: "pending", ...toPending(awaited) });
              const message = `Not run: another call of this step is waiting for approval at ${awaited.url}. Do not repeat the call.`;
              return awaited.id === tracked.request?.id
                ? pending
                : { ...pending, message, requestId: tracked.request?.id };
            }
            // Nothing is known of a failed call's request, so the approved calls that paused with it must not run.
            const { terms, receipt } = tracked.request ?? {};
            const failure = terms && receipt?.state === "unused" && others.find((one) => !isAboutArguments(one));
            if (failure) throw failure;
          }
          const { tool, args, dates, options: callOptions } = await preparing;
          let comments: string | undefined;
          const runEffect = (approved: JsonObject, context: RunContext): Promise<Value> => {
            [stage, comments] = ["past the gate", commentsIn(context)];
            return runContext.run(context, () => effect(restoreDates(approved, dates)));
          };
          const result = await currentEffect.run(runEffect, () => tool(args, { ...callOptions, onPending, waitMs }));
          return result.status === "ran" ? { value: result.value as Value, comments } : await explain(result);
        } catch (error) {
          const isForDeveloper = stage === "preparing" || (stage === "asking" && !isAboutArguments(error));
          if (isForDeveloper && !signal?.aborted) onError(error, { tool: name });
          throw error;
        }
      },
    };
  };
}

/** Adds approvers' comments to an output that the framework gives the model as text or as JSON. */
export function withComments({ value, comments }: Ran<unknown>): unknown {
  if (!comments) return value;
  // These are the frameworks' own messages, commands and content blocks, which must keep their form.
  const isOwnForm = (item: unknown): boolean =>
    typeof item === "object" && item !== null && ("type" in item || Object.getPrototypeOf(item) !== Object.prototype);
  if ([value].flat().some(isOwnForm)) return value;
  return `${typeof value === "string" ? value : (JSON.stringify(value) ?? "")}\n\n${comments}`;
}
