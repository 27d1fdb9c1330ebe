import {
  type FunctionTool,
  invokeFunctionTool,
  type RunContext,
  type Tool,
  type ToolExecuteArgument,
  withCustomSpan,
} from "@openai/agents-core";
// `tool()` keeps its parser and `execute` in a closure, and no public API separates them. Without these two functions,
// the approver would not see defaults and transforms, or the approved arguments would be parsed a second time.
import { prepareFunctionToolInput, setFunctionToolPreparedInput } from "@openai/agents-core/utils/internal";
import { refuseDropped } from "../parse.ts";
import { type Call, type GatedTool, gatedTools, withComments } from "./gated-tool.ts";
import { type AdapterOptions, cannotGuard, type Proposed } from "./options.ts";
import { parsedArgsSchema } from "./schema.ts";

export { currentApproval } from "./gated-tool.ts";

/** A tool's arguments as they are proposed. The framework's types do not keep a tool's name. */
type ArgsOf<Given> =
  Given extends FunctionTool<infer _Context, infer Parameters, infer _Result>
    ? Proposed<ToolExecuteArgument<Parameters>>
    : never;

type Invocation = Parameters<typeof invokeFunctionTool>[0];

/** Carries the output that the framework made for the model from a tool's error or timeout. */
class HandledToolError extends Error {
  readonly output: unknown;
  constructor(output: unknown) {
    super("The tool failed or timed out.");
    this.output = output;
  }
}

/** Throws unless the tool succeeded. The framework swallows a tool's error, and records it only on the current span. */
function invokeOrThrow({ tool, ...rest }: Invocation): Promise<unknown> {
  return withCustomSpan(
    async (span) => {
      let hasFailed = false;
      let hasFinished = false;
      const setError = span.setError.bind(span);
      // `setError` is intercepted because a span does not store its error when tracing is off.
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
      if (hasFailed || !hasFinished) throw new HandledToolError(output);
      return output;
    },
    { data: { name: "Approved call", data: {} } },
  );
}

function guardTool(tool: FunctionTool, gated: GatedTool<RunContext>): FunctionTool {
  /** Returns undefined if the tool's own schema refuses the input. */
  function parseCall(context: RunContext, input: string, callId: string = crypto.randomUUID()) {
    const prepared = prepareFunctionToolInput(tool, input);
    if (!prepared?.result.success) return undefined;
    // A run has no id. The token counts of its first model call survive a resume, and tell most runs apart.
    const { inputTokens, outputTokens } = context.usage.requestUsageEntries?.[0] ?? {};
    const identity = [inputTokens, outputTokens, callId, JSON.parse(input)];
    const call: Call<RunContext> = { args: prepared.result.value, identity, step: context, context };
    return { prepared, call };
  }

  /** Returns an error message if parsing dropped a key. Nulls are skipped: in strict mode they stand for omitted keys. */
  function findDropped(input: string, args: unknown): string | undefined {
    try {
      const given = JSON.parse(input, (_, value) => value ?? undefined);
      refuseDropped(given, args);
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
      const call = parseCall(context, input, callId)?.call;
      if (!call || findDropped(input, call.args)) return false;
      const toolNeedsApproval = await tool.needsApproval(context, structuredClone(call.args) as never, callId);
      return (await gated.needsPause(call)) || toolNeedsApproval;
    },

    async invoke(runContext, input, details = {}) {
      const answer = (message: string): unknown =>
        tool.outputSchema ? tool.errorFunction?.(runContext, new Error(message), details) : message;
      const { prepared, call } = parseCall(runContext, input, details.toolCall?.callId) ?? {};
      if (!prepared || !call) return answer("Not run: the arguments do not match the tool's schema.");
      const dropped = findDropped(input, call.args);
      if (dropped) return answer(`Not run: ${dropped}`);
      let hasStarted = false;
      try {
        const result = await gated.run({ ...call, signal: details.signal }, (value) => {
          hasStarted = true;
          setFunctionToolPreparedInput(details, { ...prepared, result: { success: true, value } });
          return invokeOrThrow({ tool, runContext, input, details } as Invocation);
        });
        if (!("value" in result)) return answer(result.message);
        return tool.outputSchema ? result.value : withComments(result);
      } catch (error) {
        if (error instanceof HandledToolError) return error.output;
        // Thrown from here, the gate's error would end the whole run. In the other frameworks it ends only its call.
        if (hasStarted || details.signal?.aborted) throw error;
        return answer(`An error occurred, and the tool was not run: ${(error as Error).message}`);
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
  options: AdapterOptions<RunContext<Context>, Record<string, ArgsOf<Tools[number]>>> = {},
): { -readonly [Index in keyof Tools]: Tools[Index] } {
  const names = tools.map(({ name }) => name);
  const define = gatedTools<RunContext>(options as never, names);
  return tools.map((tool) => {
    if (tool.type !== "function" || !prepareFunctionToolInput(tool, ""))
      throw cannotGuard(
        tool.name,
        "it must come straight from tool(), of the copy of @openai/agents that is imported here.",
      );
    const { name, description, parameters } = tool;
    if (tool.outputSchema && !tool.errorFunction)
      throw cannotGuard(name, "with an outputSchema, it needs an errorFunction to tell the model of a rejection.");
    const schema = (): object => parsedArgsSchema(name, undefined, () => parameters);
    return guardTool(tool, define({ name, description, schema }));
  }) as never;
}
