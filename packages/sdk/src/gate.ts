import { versionedToolId } from "@counterfoil/core/tool";
import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import type { Client } from "./api-types.ts";
import { ask, type CallOptions, type Connection, type NotRun, obtainAllow } from "./approval.ts";
import { type ClientOptions, createClient, resolveOptions } from "./client.ts";
import { CounterfoilError } from "./error.ts";
import { toInputSchema } from "./input-schema.ts";
import { parseArgs } from "./parse.ts";

export interface ToolOptions<Input, Args, Value> {
  /** Such as `report.publish`. A digest of the definition is appended, so a change needs no new name. */
  name: string;
  /** Shown to the approver. */
  description?: string;
  /** A zod schema for an object. Everything that changes the effect belongs in it. */
  input: StandardSchemaV1<Input, Args> & StandardJSONSchemaV1<Input, Args>;
  /** The effect. It is called at most once per approval, with exactly the approved arguments. */
  run: (args: Args, approval: { requestId: string; receiptId: string }) => Value;
}

export type GuardResult<Value> = { status: "ran"; value: Value; requestId: string; receiptId: string } | NotRun;

export type GuardedTool<Input, Value> = (input: Input, options?: CallOptions) => Promise<GuardResult<Value>>;

export interface Gate {
  /** The typed API, with this gate's URL and key. */
  client: Client;
  /**
   * Puts an effect behind the gate. Each call of the result registers the tool if need be,
   * proposes, waits for a person, consumes the receipt, and only then runs the effect.
   *
   * @example
   * const publish = gate.tool({ name: "report.publish", input: z.object({ id: z.string() }), run: publishReport });
   * const result = await publish({ id: "R-17" }, { reason: "Quarterly report" });
   * if (result.status === "rejected") console.log(result.comment);
   */
  tool<Input, Args extends object, Value>(options: ToolOptions<Input, Args, Value>): GuardedTool<Input, Awaited<Value>>;
}

function guard<Input, Args, Value>(
  connection: Connection,
  { name, description, input: schema, run }: ToolOptions<Input, Args, Value>,
): GuardedTool<Input, Awaited<Value>> {
  if (typeof run !== "function")
    throw new CounterfoilError("INVALID_INPUT", `The tool "${name}" needs a run function.`);
  const definition = { inputSchema: toInputSchema(name, schema), description };
  const tool = versionedToolId(name.trim(), definition);

  let isRegistered = false;
  let whyNot: CounterfoilError | undefined;
  const register = async (signal: AbortSignal | undefined): Promise<void> => {
    await ask(connection, () => connection.client.tools.register.mutate({ tool, ...definition }, { signal }), {
      signal,
    }).catch((error: unknown) => {
      // A key that may not register can still use a tool that another key did.
      if ((error as CounterfoilError).reason !== "PERMISSION_REJECTED") throw error;
      whyNot = error as CounterfoilError;
    });
    isRegistered = true;
  };

  return async (input, options = {}) => {
    const args = await parseArgs(schema, input);
    if (!isRegistered) await register(options.signal);
    const answer = await obtainAllow(connection, tool, args, options).catch((error: unknown) => {
      // The server may have lost the tool, as after a move to a new database.
      isRegistered = false;
      const { reason, message } = error as CounterfoilError;
      throw whyNot && reason === "SCHEMA_REJECTED"
        ? new CounterfoilError(reason, `${message} Registering was refused: ${whyNot.message}`, { cause: error })
        : error;
    });
    if (answer.status !== "allowed") return answer;
    const { requestId, receiptId } = answer;
    return { status: "ran", value: await run(args as Args, { requestId, receiptId }), requestId, receiptId };
  };
}

/**
 * @example
 * const gate = createGate(); // reads COUNTERFOIL_URL and COUNTERFOIL_KEY
 */
export function createGate(options: ClientOptions = {}): Gate {
  const resolved = resolveOptions(options);
  const connection = { client: createClient(resolved), url: resolved.url };
  return { client: connection.client, tool: (tool) => guard(connection, tool) };
}
