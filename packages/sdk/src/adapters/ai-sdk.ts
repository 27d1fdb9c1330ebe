import { isGeneratorFunction } from "node:util/types";
import { asSchema, type InferToolInput, jsonSchema, type ModelMessage, type Schema, type Tool, type ToolSet } from "ai";
import { refuseDropped } from "../parse.ts";
import { DatesAsText } from "./ai-sdk-dates.ts";
import { findPaused, historyBefore } from "./ai-sdk-history.ts";
import { type Call, type GatedTool, gatedTools } from "./gated-tool.ts";
import { isNotRun } from "./not-run.ts";
import { type AdapterOptions, cannotGuard, type Proposed } from "./options.ts";
import { parsedArgsSchema } from "./schema.ts";

export { currentApproval } from "./gated-tool.ts";
export { isNotRun, type NotRun } from "./not-run.ts";

/** What the AI SDK passes to a tool. Your own context is `experimental_context` in version 6, and `context` in 7. */
export interface CallContext {
  toolCallId: string;
  messages: ModelMessage[];
  abortSignal?: AbortSignal;
  context?: unknown;
  experimental_context?: unknown;
}

type Validate = NonNullable<Schema["validate"]>;

/** Replaces a schema's validation, and keeps the JSON Schema that the model sees. */
function withValidate(schema: Schema, validate: (value: unknown, original: Validate) => ReturnType<Validate>): Schema {
  const original: Validate = (value) => schema.validate?.(value) ?? { success: true, value };
  return jsonSchema(() => schema.jsonSchema, { validate: (value) => validate(value, original) });
}

function callOf(args: unknown, context: CallContext): Call<CallContext> {
  const { messages = [], toolCallId, abortSignal: signal } = context;
  return { args, identity: [historyBefore(messages, toolCallId), toolCallId, args], step: messages, context, signal };
}

/** A generator tool does its work as it is iterated, so it must be read to the end before its outcome is reported. */
async function drain(output: unknown, onYield?: (value: unknown) => void): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(output))) return output;
  let last: unknown;
  for await (last of output as AsyncIterable<unknown>) onYield?.(last);
  return last;
}

type ModelOutput = Awaited<ReturnType<NonNullable<Tool["toModelOutput"]>>>;

/** What the AI SDK gives the model for a tool that has no `toModelOutput`. */
function asModelOutput(output: unknown): ModelOutput {
  return typeof output === "string"
    ? { type: "text", value: output }
    : { type: "json", value: JSON.parse(JSON.stringify(output) ?? "null") };
}

function addText(output: ModelOutput, text: string | undefined): ModelOutput {
  if (!text) return output;
  if (output.type === "content") return { ...output, value: [...output.value, { type: "text", text }] };
  if (output.type === "json") return { type: "text", value: `${JSON.stringify(output.value)}\n\n${text}` };
  return output.type === "text" ? { ...output, value: `${output.value}\n\n${text}` } : output;
}

function guardTool(tool: Tool, gated: GatedTool<CallContext>, isPausing: boolean): Tool {
  const { execute, needsApproval, outputSchema, toModelOutput } = tool;
  /** By the input of the call that they are about. */
  const comments = new WeakMap<object, string>();
  const dates = new DatesAsText();
  const run = async (input: unknown, context: CallContext, onYield?: (value: unknown) => void): Promise<unknown> => {
    const result = await gated.run(callOf(dates.restore(input), context), (args) =>
      drain(execute?.call(tool, args, context as never), onYield),
    );
    if ("value" in result && result.comments) comments.set(input as object, result.comments);
    if ("value" in result) return result.value;
    onYield?.(result);
    return result;
  };
  const stream = (input: unknown, context: CallContext): ReadableStream =>
    new ReadableStream({
      start: (queue) => run(input, context, (value) => queue.enqueue(value)).then(() => queue.close()),
    });

  return {
    ...tool,
    inputSchema: withValidate(asSchema(tool.inputSchema), async (given, original) => {
      const result = await original(given);
      if (!result.success) return result;
      refuseDropped(given, result.value);
      return isPausing ? { ...result, value: dates.hide(result.value) } : result;
    }),
    outputSchema:
      outputSchema &&
      withValidate(asSchema(outputSchema), (value, original) =>
        isNotRun(value) ? { success: true, value } : original(value),
      ),
    async needsApproval(input, context) {
      // AI SDK 6 calls this again on resume, and drops the tool call if the answer is then false.
      if (findPaused(context.messages, context.toolCallId) >= 0) return true;
      if (await gated.needsPause(callOf(dates.restore(input), context))) return true;
      return typeof needsApproval === "function"
        ? needsApproval.call(tool, dates.restore(input), context)
        : Boolean(needsApproval);
    },
    execute: (input, context) => (isGeneratorFunction(execute) ? stream(input, context) : run(input, context)),
    async toModelOutput(result) {
      const { input, output } = result;
      if (toModelOutput && isNotRun(output)) return { type: "text", value: output.message };
      return addText(
        (await toModelOutput?.call(tool, { ...result, input: dates.restore(input) })) ?? asModelOutput(output),
        comments.get(input),
      );
    },
  } as Tool;
}

/**
 * Puts tools of the Vercel AI SDK, version 6 or 7, behind the gate.
 *
 * @example
 * await generateText({ model, prompt, tools: guardTools({ refund }) });
 */
export function guardTools<Tools extends ToolSet>(
  tools: Tools,
  options: AdapterOptions<CallContext, { [Name in keyof Tools]: Proposed<InferToolInput<Tools[Name]>> }> = {},
): Tools {
  if (Array.isArray(tools)) throw cannotGuard(0, "the AI SDK takes tools in an object, by name, and not in a list.");
  const define = gatedTools<CallContext>(options as never, Object.keys(tools));
  const guarded = Object.entries(tools as Record<string, Tool>).map(([name, tool]) => {
    if (typeof tool?.execute !== "function")
      throw cannotGuard(name, "it has no execute function, so it does not run in this process.");
    const input = asSchema(tool.inputSchema);
    const gated = define({
      name,
      description: typeof tool.description === "string" ? tool.description : undefined,
      async schema() {
        const inputJsonSchema = await input.jsonSchema;
        return input.validate ? parsedArgsSchema(name, tool.inputSchema, () => inputJsonSchema) : inputJsonSchema;
      },
    });
    return [name, guardTool(tool, gated, options.pause === true)];
  });
  return Object.fromEntries(guarded);
}
