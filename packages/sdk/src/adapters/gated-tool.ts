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
  /** As the framework has parsed them. */
  args: unknown;
  /** Equal whenever this call is resumed or replayed, and for no other. A model's call id alone is not that. */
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
  /** With `pause`, proposes the call, and gives its request if a person has yet to decide. */
  pauseFor(call: Call<Context>): Promise<Pending | undefined>;
  /** Waits for the decision, whatever the framework was told, and runs the effect if it is allowed. */
  run<Value>(call: Call<Context>, effect: Effect<Value>): Promise<{ value: Value } | NotRun>;
}

// A tool is registered once, but each call's effect closes over what the framework passed to that call.
const effects = new AsyncLocalStorage<Effect<unknown>>();

/** What the adapters share. It returns a function that puts one of the named tools behind the guard. */
export function gatedTools<Context>(
  options: AdapterOptions<Context>,
  names: string[],
): (definition: Definition) => GatedTool<Context> {
  checkOptions(options, names);
  const { gate = createGate(), pause, tools, actor: _, conversation: __, ...terms } = options;
  // A paused run takes a while to be picked up again.
  const life = pause ? ({ receiptTtlSeconds: "longest" } as const) : {};

  return ({ name, description, schema }) => {
    let guarded: GuardedTool<unknown, unknown> | undefined;

    async function prepare(call: Call<Context>): Promise<[GuardedTool<unknown, unknown>, unknown, CallOptions]> {
      const args = snapshot(call.args, ["args"]);
      const identity = canonicalJson(
        snapshot(
          call.identity.map((part) => part ?? null),
          ["args"],
        ),
      );
      const input = { ...(await schema()) };
      guarded ??= gate.tool<unknown, JsonObject>({
        name,
        description,
        ...tools?.[name],
        input,
        run: (approved) => (effects.getStore() as Effect<unknown>)(approved),
      });
      const conversation = await readPerCall(options, "conversation", call.context);
      const actor = await readPerCall(options, "actor", call.context);
      const idempotencyKey = createHash("sha256")
        .update(JSON.stringify([name, conversation, identity]))
        .digest("hex");
      return [guarded, args, { ...life, ...terms, actor, idempotencyKey, signal: call.signal }];
    }

    return {
      async pauseFor(call) {
        if (!pause) return undefined;
        try {
          const [tool, args, callOptions] = await prepare(call);
          const result = await tool.propose(args, callOptions);
          if (result.status !== "pending") return undefined;
          const { requestId: id, url, expiresAt } = result;
          await terms.onPending?.(await gate.client.requests.wait.query({ id, timeoutMs: 0 }));
          return { requestId: id, url, expiresAt };
        } catch (error) {
          // Bad arguments fail again in `run`, from where the framework tells the model.
          if (error instanceof CounterfoilError && error.reason === "SCHEMA_REJECTED") return undefined;
          throw error;
        }
      },

      async run<Value>(call: Call<Context>, effect: Effect<Value>) {
        const [tool, args, callOptions] = await prepare(call);
        const result = await effects.run(effect, () => tool(args, callOptions));
        return result.status === "ran" ? { value: result.value as Value } : notRun(result);
      },
    };
  };
}
