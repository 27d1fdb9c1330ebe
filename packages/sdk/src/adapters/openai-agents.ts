import { type FunctionTool, invokeFunctionTool, type RunContext, type Tool, withCustomSpan } from "@openai/agents-core";
// A built tool hides its schema's defaults and transforms. Only these give, and take back, the parsed arguments.
import { prepareFunctionToolInput, setFunctionToolPreparedInput } from "@openai/agents-core/utils/internal";
import { refuseDropped } from "../parse.ts";
import { type Call, type GatedTool, gatedTools } from "./gated-tool.ts";
import { type AdapterOptions, cannotGuard } from "./options.ts";
import { parsedSchema } from "./schema.ts";

type Invocation = Parameters<typeof invokeFunctionTool>[0];

/** The framework turned a tool's error or time-out into this output for the model. */
class Handled extends Error {
  readonly output: unknown;
  constructor(output: unknown) {
    super("The tool failed or timed out.");
    this.output = output;
  }
}

/** Throws unless the tool succeeded. The framework catches a tool's error, and marks only the current span. */
function invokeOrThrow({ tool, ...rest }: Invocation): Promise<unknown> {
  return withCustomSpan(
    async (span) => {
      let hasFailed = false;
      let hasFinished = false;
      const setError = span.setError.bind(span);
      // With tracing off, a span does not keep its error.
      span.setError = (error) => {
        hasFailed = true;
        setError(error);
      };
      const invoke: typeof tool.invoke = async (...args) => {
        const output = await tool.invoke(...args);
        hasFinished = true;
        return output;
      };
      const output = await invokeFunctionTool({ tool: { ...tool, invoke }, ...rest });
      if (hasFailed || !hasFinished) throw new Handled(output);
      return output;
    },
    { data: { name: "Approved call", data: {} } },
  );
}

function guardTool(tool: FunctionTool, gated: GatedTool<RunContext>): FunctionTool {
  /** Undefined if the tool's own schema refuses the input. */
  function read(context: RunContext, input: string, callId: string = crypto.randomUUID()) {
    const prepared = prepareFunctionToolInput(tool, input);
    if (!prepared?.result.success) return undefined;
    // A run has no id. The size of its first model call is kept in its state, and tells most runs apart.
    const { inputTokens, outputTokens } = context.usage.requestUsageEntries?.[0] ?? {};
    const identity = [inputTokens, outputTokens, callId, JSON.parse(input)];
    const call: Call<RunContext> = { args: prepared.result.value, identity, context };
    return { prepared, call };
  }

  /** In strict mode a model says null for a key that it leaves out. */
  function findDropped(input: string, args: unknown): string | undefined {
    try {
      refuseDropped(
        JSON.parse(input, (_, value) => value ?? undefined),
        args,
      );
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }

  return {
    ...tool,
    // The tool's time limit starts once the call is allowed.
    timeoutMs: undefined,

    async needsApproval(context, given, callId) {
      const input = JSON.stringify(given);
      const call = read(context, input, callId)?.call;
      if (!call || findDropped(input, call.args)) return false;
      const isOwn = await tool.needsApproval(context, structuredClone(call.args) as never, callId);
      return (await gated.pauseFor(call)) !== undefined || isOwn;
    },

    async invoke(runContext, input, details = {}) {
      const answer = (message: string): unknown =>
        tool.outputSchema ? tool.errorFunction?.(runContext, new Error(message), details) : message;
      const { prepared, call } = read(runContext, input, details.toolCall?.callId) ?? {};
      if (!prepared || !call) return answer("Not run: the arguments do not match the tool's schema.");
      const dropped = findDropped(input, call.args);
      if (dropped) return answer(`Not run: ${dropped}`);
      try {
        const result = await gated.run({ ...call, signal: details.signal }, (value) => {
          setFunctionToolPreparedInput(details, { ...prepared, result: { success: true, value } });
          return invokeOrThrow({ tool, runContext, input, details } as Invocation);
        });
        return "value" in result ? result.value : answer(result.message);
      } catch (error) {
        if (error instanceof Handled) return error.output;
        throw error;
      }
    },
  };
}

/**
 * Puts function tools of the OpenAI Agents SDK behind the gate.
 *
 * @example
 * const agent = new Agent({ name: "Support", tools: guardTools([refund]) });
 */
// biome-ignore lint/suspicious/noExplicitAny: each tool has a context type of its own
export function guardTools<const Tools extends readonly Tool<any>[], Context = any>(
  tools: Tools,
  options: AdapterOptions<RunContext<Context>> = {},
): { -readonly [Index in keyof Tools]: Tools[Index] } {
  const names = tools.map(({ name }) => name);
  const define = gatedTools(options as AdapterOptions<RunContext>, names);
  return tools.map((tool) => {
    if (tool.type !== "function" || !prepareFunctionToolInput(tool, ""))
      throw cannotGuard(
        tool.name,
        "it must come straight from tool(), of the copy of @openai/agents that is imported here.",
      );
    const { name, description, parameters } = tool;
    if (tool.outputSchema && !tool.errorFunction)
      throw cannotGuard(name, "with an outputSchema, it needs an errorFunction to tell the model of a rejection.");
    const schema = (): object => parsedSchema(name, undefined, () => parameters);
    return guardTool(tool, define({ name, description, schema }));
  }) as never;
}
