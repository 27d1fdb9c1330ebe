import { toolName } from "@counterfoil/core/gate";
import type { Gate, GuardedTool, GuardResult, WaitOptions } from "@counterfoil/sdk";
import type { CallToolRequestParams, CallToolResult, InputRequiredResult, Tool } from "@modelcontextprotocol/server";
import type { LRUCache } from "lru-cache";
import { ApprovalWait } from "./approval-wait.ts";
import { messageOf } from "./errors.ts";
import type { Host, HostRequest } from "./host.ts";
import type { KeyedMutex } from "./keyed-mutex.ts";
import type { RelayOptions } from "./options.ts";
import { errorToToolResult, toToolResult } from "./results.ts";
import type { CatalogEntry, ToolCatalog } from "./tool-catalog.ts";

/** The state that one relay's tool calls share. */
export interface CallContext extends Pick<RelayOptions, "gate" | "name" | "actor" | "waitMs"> {
  catalog: ToolCatalog;
  host: Host;
  /** Aborts when the host or the upstream disconnects. */
  signal: AbortSignal;
  /** Maps a call's digest to the request that the host was last told is pending. */
  pendingIds: LRUCache<string, string>;
  /** Holds a call until an earlier identical call has created its request, so that both share that request. */
  proposing: KeyedMutex;
}

type Result = GuardResult<CallToolResult>;

/** The one tool that the relay adds. Its name includes the relay's, since some hosts merge all servers' tools. */
export function resumeTool(name: string): Tool {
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

function guardOf({ guarded, tool }: CatalogEntry): GuardedTool<unknown, CallToolResult> {
  if (guarded instanceof Error) throw new Error(`The tool "${tool.name}" cannot be guarded: ${guarded.message}`);
  return guarded;
}

async function resume({ gate, catalog }: CallContext, requestId: unknown, options: WaitOptions): Promise<Result> {
  if (typeof requestId !== "string") throw new Error("Give the requestId of a pending call.");
  const { signal } = options;
  const { tool } = await gate.client.requests.wait.query({ id: requestId, timeoutMs: 0 }, { signal });
  const entry = [...(await catalog.refresh()).values()].find(({ name }) => name === toolName(tool));
  if (!entry) throw new Error(`That request is for ${toolName(tool)}, which this server does not offer.`);
  const guarded = guardOf(entry);
  // The guard accepts a changed description, but for an MCP tool that may be the only sign of changed behaviour.
  if (tool !== (await guarded.register({ signal }))) return { status: "unauthorized", requestId };
  entry.needsApproval = true;
  return guarded.resume(requestId, options);
}

async function propose({ catalog }: CallContext, params: CallToolRequestParams, options: WaitOptions): Promise<Result> {
  const { name, arguments: args = {} } = params;
  const entry = (await catalog.current()).get(name) ?? (await catalog.refresh()).get(name);
  if (!entry) throw new Error(`The server has no tool named ${JSON.stringify(name)}.`);
  const guarded = guardOf(entry);
  await guarded.register({ signal: options.signal }).catch((cause: unknown) => {
    throw new Error(`The tool "${name}" cannot be registered: ${messageOf(cause)}`, { cause });
  });
  const onPending: WaitOptions["onPending"] = (request) => {
    entry.needsApproval = true;
    return options.onPending?.(request);
  };
  // The approval lasts as long as policy allows, because the user may be slow to return to the chat.
  return guarded(args, { ...options, onPending, join: true, receiptTtlSeconds: "longest" });
}

async function ifRejected(gate: Gate, id: string | undefined, signal: AbortSignal): Promise<string | undefined> {
  const request = id ? await gate.client.requests.wait.query({ id, timeoutMs: 0 }, { signal }) : undefined;
  return request?.state === "rejected" ? id : undefined;
}

export async function callTool(
  context: CallContext,
  params: CallToolRequestParams,
  hostRequest: HostRequest,
): Promise<CallToolResult | InputRequiredResult> {
  const { gate, catalog, host, pendingIds } = context;
  const resumeName = resumeTool(context.name).name;
  const wait = new ApprovalWait(host, hostRequest, params);
  const { digest, linkedRequestId } = wait;
  const isResume = params.name === resumeName;
  const returnsLink = wait.mustReturnLink && !isResume;
  // A cancelled call leaves its request open: a host that times out cancels too, and the approval may yet come.
  const signal = AbortSignal.any([hostRequest.signal, context.signal]);
  const options: WaitOptions = {
    actor: context.actor,
    signal,
    waitMs: returnsLink ? 0 : context.waitMs,
    onPending: (request) => returnsLink || wait.begin(request),
  };
  try {
    await wait.lock(context.proposing);
    // A model that repeats a call to learn the decision must be told of a rejection, and not open a new request.
    const earlierId = linkedRequestId ?? (await ifRejected(gate, pendingIds.get(digest), signal));
    const result = await catalog.currentCall.run({ hostRequest, wait }, () =>
      isResume || earlierId
        ? resume(context, earlierId ?? params.arguments?.requestId, options)
        : propose(context, params, options),
    );
    if (result.status === "pending" || result.status === "blocked") pendingIds.set(digest, result.requestId);
    else for (const [key, id] of pendingIds) if (id === result.requestId) pendingIds.delete(key);
    wait.end(result.status !== "pending");
    return result.status === "pending" && returnsLink ? wait.linkResult(result) : toToolResult(result, resumeName);
  } catch (error) {
    wait.end(false);
    return errorToToolResult(error);
  }
}
