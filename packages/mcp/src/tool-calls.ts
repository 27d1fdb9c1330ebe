import { toolName } from "@counterfoil/core/gate";
import type { Gate, GuardedTool, GuardResult, WaitOptions } from "@counterfoil/sdk";
import type { CallToolRequestParams, CallToolResult, InputRequiredResult, Tool } from "@modelcontextprotocol/server";
import { LRUCache } from "lru-cache";
import { ApprovalWait } from "./approval-wait.ts";
import { messageOf } from "./errors.ts";
import type { Host, HostRequest } from "./host.ts";
import { KeyedMutex } from "./keyed-mutex.ts";
import { errorToToolResult, toToolResult } from "./results.ts";
import type { CatalogEntry, ToolCatalog } from "./tool-catalog.ts";

export interface CallSettings {
  /** The prefix of the tools' names at the gate. It must hold no dot, or one relay's tools could pass for another's. */
  name: string;
  /** On whose behalf the calls run. The default is the API key's name. */
  actor?: string;
  /** How long a call waits for a decision before it answers "pending". */
  waitMs: number;
}

type Result = GuardResult<CallToolResult>;

/** The one tool that the relay adds. Its name includes the relay's, since some hosts merge all servers' tools. */
function resumeTool(name: string): Tool {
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

interface Context extends CallSettings {
  gate: Gate;
  catalog: ToolCatalog;
  host: Host;
  /** Aborts when the host or the upstream disconnects. */
  signal: AbortSignal;
}

async function resume({ gate, catalog }: Context, requestId: unknown, options: WaitOptions): Promise<Result> {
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

async function propose({ catalog }: Context, params: CallToolRequestParams, options: WaitOptions): Promise<Result> {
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

/** Answers `tools/list` and `tools/call` for one relay. */
export class ToolCalls {
  readonly #context: Context;
  readonly #resumeTool: Tool;
  /** Maps a call's digest to the request that the host was last told is pending. */
  readonly #pendingIds = new LRUCache<string, string>({ max: 1000 });
  /** Holds a call until an earlier identical call has created its request, so that both share that request. */
  readonly #proposing = new KeyedMutex();
  readonly #inFlight = new Set<Promise<unknown>>();

  constructor(context: Context) {
    this.#context = context;
    this.#resumeTool = resumeTool(context.name);
  }

  async listTools(): Promise<Tool[]> {
    const entries = [...(await this.#context.catalog.refresh()).values()];
    // `execution` is dropped so that no host asks to run a tool as a task, which the relay does not support.
    const tools = entries.map(({ tool: { execution: _, ...tool } }) => tool);
    return [...tools.filter(({ name }) => name !== this.#resumeTool.name), this.#resumeTool];
  }

  call(params: CallToolRequestParams, hostRequest: HostRequest): Promise<CallToolResult | InputRequiredResult> {
    const call = this.#call(params, hostRequest);
    this.#inFlight.add(call);
    return call.finally(() => {
      this.#inFlight.delete(call);
      // Before Node 24, an enabled AsyncLocalStorage is never collected, and slows every promise in the process.
      if (this.#inFlight.size === 0) this.#context.catalog.currentCall.disable();
    });
  }

  drain(): Promise<unknown> {
    return Promise.allSettled(this.#inFlight);
  }

  async #call(params: CallToolRequestParams, hostRequest: HostRequest): Promise<CallToolResult | InputRequiredResult> {
    const context = this.#context;
    const wait = new ApprovalWait(context.host, hostRequest, params);
    const { digest, linkedRequestId } = wait;
    const isResume = params.name === this.#resumeTool.name;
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
      await wait.lock(this.#proposing);
      const earlierId = linkedRequestId ?? (await this.#findUnseenRejection(digest, signal));
      const result = await context.catalog.currentCall.run({ hostRequest, wait }, () =>
        isResume || earlierId
          ? resume(context, earlierId ?? params.arguments?.requestId, options)
          : propose(context, params, options),
      );
      if (result.status === "pending" || result.status === "blocked") this.#pendingIds.set(digest, result.requestId);
      else for (const [key, id] of this.#pendingIds) if (id === result.requestId) this.#pendingIds.delete(key);
      wait.end(result.status !== "pending");
      if (result.status === "pending" && returnsLink) return wait.linkResult(result);
      return toToolResult(result, this.#resumeTool.name);
    } catch (error) {
      wait.end(false);
      return errorToToolResult(error);
    }
  }

  /** A model that repeats a call to learn the decision must be told of a rejection, and not open a new request. */
  async #findUnseenRejection(digest: string, signal: AbortSignal): Promise<string | undefined> {
    const id = this.#pendingIds.get(digest);
    if (!id) return undefined;
    const { state } = await this.#context.gate.client.requests.wait.query({ id, timeoutMs: 0 }, { signal });
    return state === "rejected" ? id : undefined;
  }
}
