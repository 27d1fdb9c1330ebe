import { AsyncLocalStorage } from "node:async_hooks";
import { createHash } from "node:crypto";
import { canonicalJson, type JsonObject } from "@counterfoil/core/json";
import { CounterfoilError } from "../error.ts";
import { createGate } from "../gate.ts";
import { snapshot } from "../snapshot.ts";
import type { CallOptions, GuardedTool } from "../types.ts";
import { type NotRun, notRun } from "./not-run.ts";
import { type AdapterOptions, checkOptions, readPerCall } from "./options.ts";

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
  context: Context;
  signal?: AbortSignal;
}

export interface Pending {
  requestId: string;
  url: string;
  expiresAt: string;
}

export interface GatedTool<Context> {
  /** If the `pause` option is set, proposes the call, and returns its request if a person has yet to decide. */
  proposeForPause(call: Call<Context>): Promise<Pending | undefined>;
  /** Waits for the gate's decision, even if the framework considers the call approved, and runs the effect if allowed. */
  run<Value>(call: Call<Context>, effect: Effect<Value>): Promise<{ value: Value } | NotRun>;
}

// A tool is registered once, but each call's effect closes over what the framework passed to that call.
const currentEffect = new AsyncLocalStorage<Effect<unknown>>();

/** The framework-independent part of `guardTools`. Checks the options, and returns a function that guards one tool. */
export function gatedTools<Context>(
  options: AdapterOptions<Context>,
  names: string[],
): (definition: Definition) => GatedTool<Context> {
  checkOptions(options, names);
  const { gate = createGate(), pause, tools, actor: _, conversation: __, ...requestOptions } = options;
  // A paused run may be resumed long after the approval, so its receipt gets the longest life that policy allows.
  const receiptTtl = pause ? ({ receiptTtlSeconds: "longest" } as const) : {};

  return ({ name, description, schema }) => {
    let guarded: GuardedTool<unknown, unknown> | undefined;

    async function prepare(call: Call<Context>): Promise<[GuardedTool<unknown, unknown>, unknown, CallOptions]> {
      const args = snapshot(call.args, ["args"]);
      const identityParts = call.identity.map((part) => part ?? null);
      const identity = canonicalJson(snapshot(identityParts, ["args"]));
      const input = { ...(await schema()) };
      guarded ??= gate.tool<unknown, JsonObject>({
        name,
        description,
        ...tools?.[name],
        input,
        run: (approved) => (currentEffect.getStore() as Effect<unknown>)(approved),
      });
      const conversation = await readPerCall(options, "conversation", call.context);
      const actor = await readPerCall(options, "actor", call.context);
      const idempotencyKey = createHash("sha256")
        .update(JSON.stringify([name, conversation, identity]))
        .digest("hex");
      return [guarded, args, { ...receiptTtl, ...requestOptions, actor, idempotencyKey, signal: call.signal }];
    }

    return {
      async proposeForPause(call) {
        if (!pause) return undefined;
        try {
          const [tool, args, callOptions] = await prepare(call);
          const result = await tool.propose(args, callOptions);
          if (result.status !== "pending") return undefined;
          const { requestId: id, url, expiresAt } = result;
          await requestOptions.onPending?.(await gate.client.requests.wait.query({ id, timeoutMs: 0 }));
          return { requestId: id, url, expiresAt };
        } catch (error) {
          // `run` throws the same error again, and the framework passes errors from there to the model.
          if (error instanceof CounterfoilError && error.reason === "SCHEMA_REJECTED") return undefined;
          throw error;
        }
      },

      async run<Value>(call: Call<Context>, effect: Effect<Value>) {
        const [tool, args, callOptions] = await prepare(call);
        const result = await currentEffect.run(effect, () => tool(args, callOptions));
        return result.status === "ran" ? { value: result.value as Value } : notRun(result);
      },
    };
  };
}
