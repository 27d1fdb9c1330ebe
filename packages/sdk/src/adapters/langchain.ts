import type { CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import type { BaseMessage } from "@langchain/core/messages";
import {
  DynamicStructuredTool,
  DynamicTool,
  type StructuredToolInterface,
  type ToolRunnableConfig,
} from "@langchain/core/tools";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import { isInteropZodSchema } from "@langchain/core/utils/types";
import { interrupt } from "@langchain/langgraph";
import { refuseDropped } from "../parse.ts";
import { type GatedTool, gatedTools, withComments } from "./gated-tool.ts";
import { type AdapterOptions, cannotGuard, type Proposed } from "./options.ts";
import { parsedArgsSchema } from "./schema.ts";

export type { Pending } from "./check-paused.ts";
export { currentApproval } from "./gated-tool.ts";

/** The function that does a tool's work. LangChain calls it after parsing the input and starting the callbacks. */
type Handler = (input: unknown, run?: CallbackManagerForToolRun, config?: ToolRunnableConfig) => Promise<unknown>;
/** A tool's arguments as they are proposed. A single string is proposed as `{ input }`. */
type ArgsOf<Tool> = Tool extends { func: (input: infer Input, ...rest: never[]) => unknown }
  ? Input extends object
    ? Proposed<Input>
    : { input: Input }
  : Record<string, unknown>;
type ArgsByName<Tools extends StructuredToolInterface> = {
  // biome-ignore lint/suspicious/noExplicitAny: a tool whose name is not in its type could be under any key
  [Tool in Tools as Tool["name"]]: string extends Tool["name"] ? any : ArgsOf<Tool>;
};
type HandlerName = "func" | "_call";
type LangChainTool = StructuredToolInterface & Record<HandlerName, Handler> & { responseFormat?: string };

/**
 * A tool from `tool()` has its handler in the public `func`. A custom class implements the protected `_call`, and has
 * no public equivalent: its `invoke` would parse the approved arguments again, and fire the callbacks twice.
 */
function handlerNameOf(tool: object): HandlerName {
  const isBuiltIn = [DynamicTool.prototype, DynamicStructuredTool.prototype].includes(Object.getPrototypeOf(tool));
  return isBuiltIn && !Object.hasOwn(tool, "_call") ? "func" : "_call";
}

/** Identifies the graph step that made this call. Outside a graph nothing is replayed, so each call gets a new id. */
function stepOf({ configurable, state }: ToolRunnableConfig & { state?: { messages?: BaseMessage[] } }): unknown[] {
  const messages = Array.isArray(state?.messages) ? state.messages : [];
  const index = messages.findLastIndex((message) => message.type === "ai");
  // Prefer the message's id: it survives a fork of the checkpoint, and the task's namespace does not.
  const step = messages[index]?.id ?? (configurable?.checkpoint_ns || crypto.randomUUID());
  return [configurable?.thread_id, index, step];
}

/** A generator tool does its work as it is iterated, so it must be read to the end before its outcome is reported. */
async function drain(output: unknown, run: CallbackManagerForToolRun | undefined): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(output) && "next" in Object(output))) return output;
  for (;;) {
    const { done, value } = await (output as AsyncGenerator).next();
    if (done) return value;
    await run?.handleToolEvent(value);
  }
}

function guardTool(tool: LangChainTool, gated: GatedTool<ToolRunnableConfig>): LangChainTool {
  const handlerName = handlerNameOf(tool);
  const guarded: Handler = async (parsed, run, config = {}) => {
    const { id, args: given = parsed } = config.toolCall ?? {};
    refuseDropped(given, parsed);
    // A single string argument is proposed as `{ input }`, which is the form that the model uses.
    const isText = typeof parsed !== "object";
    const args = isText ? { input: parsed } : parsed;
    const step = stepOf(config);
    const call = {
      args,
      identity: [...step, id, given],
      step: JSON.stringify(step),
      context: config,
      signal: config.signal,
    };
    const effect = async (approved: Record<string, unknown>): Promise<unknown> =>
      drain(await tool[handlerName](isText ? approved.input : approved, run, config), run);
    const result = await gated.run(call, effect, (pending) => {
      // Only the gate's decision ends the pause. `interrupt` returns each value that the graph was resumed with, and then throws.
      for (;;) interrupt(pending);
    });
    const hasArtifact = tool.responseFormat === "content_and_artifact";
    if (!("value" in result)) return hasArtifact ? [result.message, undefined] : result.message;
    const { value, comments } = result;
    return hasArtifact && Array.isArray(value)
      ? value.with(0, withComments({ value: value[0], comments }))
      : withComments(result);
  };
  return Object.assign(Object.create(tool), { [handlerName]: guarded });
}

/**
 * Puts LangChain tools behind the gate, for `createAgent` or a LangGraph graph.
 *
 * @example
 * const agent = createAgent({ model, tools: guardTools([refund]) });
 */
export function guardTools<const Tools extends readonly StructuredToolInterface[]>(
  tools: Tools,
  options: AdapterOptions<ToolRunnableConfig, ArgsByName<Tools[number]>> = {},
): { -readonly [Index in keyof Tools]: Tools[Index] } {
  const names = tools.map(({ name }) => name);
  const define = gatedTools<ToolRunnableConfig>(options as never, names);
  return tools.map((given) => {
    const tool = given as LangChainTool;
    const { name, description, schema: input } = tool;
    if (typeof tool[handlerNameOf(tool)] !== "function")
      throw cannotGuard(name, "it must come from tool(), or be a StructuredTool.");
    const schema = (): object =>
      isInteropZodSchema(input) ? parsedArgsSchema(name, input, () => toJsonSchema(input)) : input;
    return guardTool(tool, define({ name, description, schema }));
  }) as never;
}
