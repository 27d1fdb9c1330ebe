import { toolName } from "@counterfoil/core/gate";
import type { Gate, GuardedTool, GuardResult, WaitOptions } from "@counterfoil/sdk";
import type { CallToolRequestParams, CallToolResult, InputRequiredResult, Tool } from "@modelcontextprotocol/server";
import { LRUCache } from "lru-cache";
import { answerError, toAnswer } from "./answers.ts";
import { type Catalogue, callers, type Entry } from "./catalogue.ts";
import type { Exchange, Host } from "./host.ts";
import type { Settings } from "./settings.ts";
import { Waiting } from "./waiting.ts";
import { messageOf } from "./warn.ts";

export interface Gateway {
  gate: Gate;
  catalogue: Catalogue;
  host: Host;
  settings: Settings;
  /** Aborts when the server has gone. */
  signal: AbortSignal;
}

type Result = GuardResult<CallToolResult>;

/** The one tool that the gateway adds. It has the gateway's name, as some hosts put all their tools in one list. */
export function resumeTool({ name }: Settings): Tool {
  return {
    name: `counterfoil_resume_${name}`,
    description:
      "Continues a tool call that was pending approval. If it has been approved, it runs once, with the approved arguments, and this returns its result.",
    inputSchema: {
      type: "object",
      properties: { requestId: { type: "string", description: "From the answer that said the call was pending" } },
      required: ["requestId"],
    },
  };
}

function guardOf({ guarded, tool }: Entry): GuardedTool<unknown, CallToolResult> {
  if (guarded instanceof Error) throw new Error(`The tool "${tool.name}" cannot be guarded: ${guarded.message}`);
  return guarded;
}

async function resume({ gate, catalogue }: Gateway, requestId: unknown, options: WaitOptions): Promise<Result> {
  if (typeof requestId !== "string") throw new Error("Give the requestId of a pending call.");
  const { signal } = options;
  const { tool } = await gate.client.requests.wait.query({ id: requestId, timeoutMs: 0 }, { signal });
  const entry = [...(await catalogue.refresh()).values()].find(({ name }) => name === toolName(tool));
  if (!entry) throw new Error(`That request is for ${toolName(tool)}, which this server does not offer.`);
  const guarded = guardOf(entry);
  // The guard would overlook a new description. Here it may be all that says what the server now does.
  if (tool !== (await guarded.register({ signal }))) return { status: "unauthorized", requestId };
  entry.asksPeople = true;
  return guarded.resume(requestId, options);
}

async function propose({ catalogue }: Gateway, params: CallToolRequestParams, options: WaitOptions): Promise<Result> {
  const { name, arguments: args = {} } = params;
  const entry = (await catalogue.current()).get(name) ?? (await catalogue.refresh()).get(name);
  if (!entry) throw new Error(`The server has no tool named ${JSON.stringify(name)}.`);
  const guarded = guardOf(entry);
  await guarded.register({ signal: options.signal }).catch((cause: unknown) => {
    throw new Error(`The tool "${name}" cannot be registered: ${messageOf(cause)}`, { cause });
  });
  const onPending: WaitOptions["onPending"] = (request) => {
    entry.asksPeople = true;
    return options.onPending?.(request);
  };
  // Long enough for someone to come back to the chat.
  return guarded(args, { ...options, onPending, join: true, receiptTtlSeconds: "longest" });
}

/** By a call's digest, the request that it was last told is pending. */
const leftPending = new LRUCache<string, string>({ max: 1000 });

/** A model that repeats its call to learn the decision must hear a rejection, and not ask anew. */
async function unheardRejection(
  { gate }: Gateway,
  digest: string,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  const id = leftPending.get(digest);
  return id && (await gate.client.requests.wait.query({ id, timeoutMs: 0 }, { signal })).state === "rejected"
    ? id
    : undefined;
}

/** Answers `tools/call`. */
export async function callTool(
  gateway: Gateway,
  params: CallToolRequestParams,
  exchange: Exchange,
): Promise<CallToolResult | InputRequiredResult> {
  const { settings, host } = gateway;
  const resumeName = resumeTool(settings).name;
  const waiting = new Waiting(host, exchange, params);
  const { offeredId } = waiting;
  const isResume = params.name === resumeName;
  const offersFirst = waiting.offersFirst && !isResume;
  // A cancelled call leaves its request open: a host that times out cancels too, and the approval may yet come.
  const options: WaitOptions = {
    actor: settings.actor,
    signal: AbortSignal.any([exchange.signal, gateway.signal]),
    waitMs: offersFirst ? 0 : settings.waitMs,
    onPending: (request) => offersFirst || waiting.begin(request),
  };
  try {
    await waiting.queue();
    const earlierId = offeredId ?? (await unheardRejection(gateway, waiting.digest, options.signal));
    const result = await callers.run({ exchange, waiting }, () =>
      isResume || earlierId
        ? resume(gateway, earlierId ?? params.arguments?.requestId, options)
        : propose(gateway, params, options),
    );
    if (result.status === "pending" || result.status === "blocked") leftPending.set(waiting.digest, result.requestId);
    else for (const [digest, id] of leftPending) if (id === result.requestId) leftPending.delete(digest);
    waiting.end(result.status !== "pending");
    return result.status === "pending" && offersFirst ? waiting.offer(result) : toAnswer(result, resumeName);
  } catch (error) {
    waiting.end(false);
    return answerError(error);
  }
}
