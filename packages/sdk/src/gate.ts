import type { Display } from "@counterfoil/core/display";
import type { JsonObject } from "@counterfoil/core/json";
import { unlessAborted } from "./abort.ts";
import type { Client, Connection } from "./api-types.ts";
import { type ClientOptions, createClient, resolveOptions } from "./client.ts";
import type { Effect } from "./effects/effect.ts";
import { externalEffect, type RunContext } from "./effects/external.ts";
import { type TransactionOptions, transactionalEffect } from "./effects/in-transaction.ts";
import type { PgClient } from "./effects/scoped-client.ts";
import { invalidInput } from "./error.ts";
import { type GuardParts, guard } from "./guard.ts";
import { type InputSchema, toInputSchema } from "./input-schema.ts";
import { parserFor } from "./parse.ts";
import { Registration } from "./registration.ts";
import { withRetries } from "./retry.ts";
import type { GuardedTool } from "./types.ts";
import { RequestWatcher } from "./watch.ts";

export interface ToolOptions<Input, Args, Context = object> {
  /** Such as `report.publish`. A digest of the definition is appended, so a change needs no new name. */
  name: string;
  /** Shown to the approver. */
  description?: string;
  /** How the action reads on the review page: a headline, labels, and which arguments are money, times or code. */
  display?: Display;
  /** What the tool says of itself, such as MCP's `{ readOnlyHint: true }`. It is shown as a claim, and changes no decision. */
  annotations?: object;
  /** A Standard Schema validator that yields JSON Schema, or plain JSON Schema. All that changes the effect belongs in it. */
  input: InputSchema<Input, Args>;
  /** Your own rule, such as ownership. It is asked before proposing and again just before the effect, and only `true` passes. */
  authorize?: (actor: string, args: Args, context: Context) => boolean | Promise<boolean>;
  /** The addresses of those who may decide this action. They are stated at propose, and again at consume. */
  approvers?: (args: Args, actor: string) => string[] | Promise<string[]>;
}

export interface EffectOptions<Args, Value> {
  /** The effect. It is called at most once per approval, with exactly the approved arguments. */
  run: (args: Args, context: RunContext) => Value;
  /** How long `run` may take before its outcome counts as unknown. Default: 15 minutes. */
  reportWithinSeconds?: number;
}

export interface Gate {
  /** The typed API, with this gate's URL and key. */
  client: Client;
  /**
   * Guards an effect on any external system: it runs at most once, and its outcome is reported.
   *
   * @example
   * const publish = gate.tool({ name: "report.publish", input: z.object({ id: z.string() }), run: publishReport });
   * const result = await publish({ id: "R-17" }, { reason: "Quarterly report" });
   * if (result.status === "rejected") console.log(result.comment);
   */
  tool<Input, Args extends object = Record<string, unknown>, Value = unknown>(
    options: ToolOptions<Input, Args> & EffectOptions<Args, Value>,
  ): GuardedTool<Input, Awaited<Value>>;
  /**
   * Guards writes to the gate's own database, and nothing else: they commit exactly once, together
   * with the consume. The second time that `authorize` is asked, it is given the transaction.
   *
   * @example
   * const rename = gate.databaseWrite({ name: "doc.rename", input, pool, write: (tx, { id, title }) => tx.query(sql, [id, title]) });
   */
  databaseWrite<Input, Args extends object = Record<string, unknown>, Value = unknown, Tx extends PgClient = PgClient>(
    options: ToolOptions<Input, Args, { tx?: Tx }> & TransactionOptions<Args, Value, Tx>,
  ): GuardedTool<Input, Awaited<Value>>;
}

const COMMON_OPTIONS = ["name", "description", "display", "annotations", "input", "authorize", "approvers"];

export function checkHooks(options: { name: string }): void {
  for (const [name, hook] of Object.entries(options).filter(([name]) => name === "authorize" || name === "approvers")) {
    if (hook !== undefined && typeof hook !== "function")
      throw invalidInput(`The ${name} of "${options.name}" must be a function.`);
  }
}

/** Fails early: a misspelt `authorize` would never be called, and a missing effect would show only after approval. */
function checkOptions(options: { name: string }, effect: string, ...more: string[]): void {
  if (typeof (options as Record<string, unknown>)[effect] !== "function")
    throw invalidInput(`The tool "${options.name}" needs a ${effect} function.`);
  checkHooks(options);
  const known = [...COMMON_OPTIONS, effect, ...more];
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown)
    throw invalidInput(`The tool "${options.name}" has no option "${unknown}". There are ${known.join(", ")}.`);
}

/** @example const gate = createGate(); // reads COUNTERFOIL_URL and COUNTERFOIL_KEY */
export function createGate(options: ClientOptions = {}): Gate {
  const resolved = resolveOptions(options);
  const client = createClient(resolved);
  const connection: Connection = { client, url: resolved.url };
  const watcher = new RequestWatcher(connection);
  let self: Promise<{ name: string }> | undefined;
  const keyName = async (signal: AbortSignal | undefined): Promise<string> => {
    self ??= withRetries(connection, () => client.keys.self.query()).catch((error: unknown) => {
      self = undefined;
      throw error;
    });
    return (await unlessAborted(self, signal)).name;
  };

  function define<Input, Args, Value>(
    tool: ToolOptions<Input, Args, never>,
    effect: Effect<Value>,
  ): GuardedTool<Input, Value> {
    const definition = {
      inputSchema: toInputSchema(tool.name, tool.input),
      description: tool.description,
      display: tool.display as JsonObject | undefined,
      annotations: tool.annotations as JsonObject | undefined,
    };
    const registration = new Registration(connection, tool.name.trim(), definition);
    // The cast is safe because the guard only passes parsed arguments to the hooks.
    const { authorize, approvers } = tool as Pick<GuardParts<Value>, "authorize" | "approvers">;
    return guard({
      connection,
      watcher,
      registration,
      parser: parserFor(tool.input),
      effect,
      keyName,
      authorize,
      approvers,
    });
  }

  return {
    client,
    tool(tool) {
      checkOptions(tool, "run", "reportWithinSeconds");
      const run = (args: JsonObject, context: RunContext): ReturnType<typeof tool.run> =>
        tool.run(args as never, context);
      return define(tool, externalEffect(connection, run, tool.reportWithinSeconds));
    },
    databaseWrite(tool) {
      checkOptions(tool, "write", "pool", "isolation", "timeoutMs");
      return define(
        tool,
        transactionalEffect(connection, { ...tool, write: (tx, args) => tool.write(tx, args as never) }),
      );
    },
  };
}
