import { sha256 } from "@counterfoil/core";
import { canonicalJson, isJsonObject, type JsonObject } from "@counterfoil/core/json";
import { withholdCredentials } from "@counterfoil/core/text";
import { type ApprovalRequest, type GuardResult, NothingHappened, type WaitOptions } from "@counterfoil/sdk";
import { ProtocolError, ProtocolErrorCode, type Server, type Tool } from "@modelcontextprotocol/server";
import type { LRUCache } from "lru-cache";
import { ApprovalWait } from "./approval-wait.ts";
import { toPlain } from "./exact-json.ts";
import { forward } from "./forward.ts";
import { propose, resume, type ToolCall } from "./guard-call.ts";
import type { Host, HostRequest } from "./host.ts";
import type { Caller, KeptAnswers, SentCall } from "./kept-answers.ts";
import type { KeyedMutex } from "./keyed-mutex.ts";
import type { RelayOptions } from "./options.ts";
import { onBehalfOf } from "./pass-through.ts";
import type { Reply } from "./reply.ts";
import { asRepeated, notRunReply, TOOL_CHANGED, toReply } from "./results.ts";
import type { Effect, ToolCatalog } from "./tool-catalog.ts";
import type { Upstream } from "./upstream/upstream.ts";

/**
 * How long a call waits for a decision, and after how long its host may have given up. The shortest default time-out
 * among hosts is 5 seconds, and those that ask for progress allow at least 60.
 */
const HASTY_HOST = { waitMs: 3000, listensMs: 4000 };
const PATIENT_HOST = { waitMs: 45_000, listensMs: 55_000 };
/** Identical calls that arrive closer together than this were made in parallel. A later one is a retry. */
const PARALLEL_MS = 1000;
/** The rest of a call's `_meta` is dropped: nobody has approved it, and a server could act on it. */
const PASSED_META = ["traceparent", "tracestate"];

/** A call that is waiting for a decision. */
interface Waiter {
  requestId: string;
  askedAt: number;
  giveWay(): void;
}

/** The state that one relay's tool calls share. */
export interface CallContext extends Pick<RelayOptions, "gate" | "name" | "actor" | "waitMs"> {
  secrets: readonly string[];
  upstream: Upstream;
  catalog: ToolCatalog;
  host: Host;
  server: Server;
  /** Aborts when the host disconnects. */
  signal: AbortSignal;
  /** Maps a call's digest to the request that the host was last told is pending. */
  pendingIds: LRUCache<string, string>;
  /** Holds a call until an earlier identical call has created its request, so that both share that request. */
  proposing: KeyedMutex;
  waiting: Set<Waiter>;
  answers: KeptAnswers;
}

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

export function readCall({ name, arguments: given }: JsonObject = {}): ToolCall {
  const args = toPlain(given ?? {});
  if (typeof name === "string" && isJsonObject(args)) return { name, args };
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, "A tool call needs a name, and its arguments in an object.");
}

const digestOf = ({ name, args }: ToolCall): string => sha256(canonicalJson([name, args]));

/** One tool call by the host, from its arrival to its answer. */
class HostCall implements Caller {
  readonly #context: CallContext;
  readonly #call: ToolCall;
  readonly #request: HostRequest;
  readonly #wait: ApprovalWait;
  readonly #resumeName: string;
  readonly #superseded = new AbortController();
  #waiter: Waiter | undefined;
  #sent: SentCall | undefined;
  #isWorthKeeping = true;
  #answeredAt: number | undefined;

  constructor(context: CallContext, call: ToolCall, request: HostRequest) {
    this.#context = context;
    this.#call = call;
    this.#request = request;
    this.#wait = new ApprovalWait(context.host, request, digestOf(call));
    this.#resumeName = resumeTool(context.name).name;
  }

  get #timing(): typeof HASTY_HOST {
    return this.#wait.isHostPatient ? PATIENT_HOST : HASTY_HOST;
  }

  mayBeGone(): boolean {
    const { signal, askedAt } = this.#request;
    // No host that is still listening repeats a call in progress. And a short --wait says that this host is hasty.
    const isShort =
      this.#answeredAt === undefined || (this.#context.waitMs ?? Number.POSITIVE_INFINITY) < HASTY_HOST.listensMs;
    const { listensMs } = isShort ? HASTY_HOST : this.#timing;
    return signal.aborted || (this.#answeredAt ?? performance.now()) - askedAt > listensMs;
  }

  async answer(): Promise<Reply> {
    try {
      await this.#wait.lock(this.#context.proposing);
      const isResume = this.#call.name === this.#resumeName;
      const kept = this.#takeOver(({ digest, requestId }) =>
        isResume ? requestId === this.#call.args.requestId : digest === this.#wait.digest,
      );
      return await (kept ?? this.#throughGate(isResume));
    } catch (error) {
      // The guard throws what the effect threw, after it has reported the outcome.
      if (this.#sent) return await this.#sent.answer;
      const { aborted, reason } = this.#superseded.signal;
      return aborted && error === reason ? toReply(reason, this.#resumeName) : notRunReply(error);
    } finally {
      this.#answeredAt = performance.now();
      this.#wait.end(false);
      if (this.#waiter) this.#context.waiting.delete(this.#waiter);
      if (this.#sent) this.#context.answers.settle(this.#sent, this, this.#isWorthKeeping);
    }
  }

  #takeOver(matches: (call: SentCall) => boolean): Promise<Reply> | undefined {
    const earlier = this.#context.answers.takeOver(this, matches);
    if (!earlier) return undefined;
    this.#sent = earlier;
    this.#wait.end(false);
    return earlier.answer.then((reply) => asRepeated(reply, earlier.requestId));
  }

  async #throughGate(isResume: boolean): Promise<Reply> {
    const { gate, catalog, pendingIds, actor, waitMs = this.#timing.waitMs } = this.#context;
    const wait = this.#wait;
    const returnsLink = wait.mustReturnLink && !isResume;
    // A cancelled call leaves its request open: a host that times out cancels too, and the approval may yet come.
    const signal = AbortSignal.any([this.#request.signal, this.#context.signal, this.#superseded.signal]);
    const options: WaitOptions = {
      actor,
      signal,
      waitMs: returnsLink ? 0 : waitMs,
      onPending: (request) => returnsLink || this.#beginWaiting(request),
    };
    // A model that repeats a call to learn the decision must be told of a rejection, and not open a new request.
    const earlierId = wait.linkedRequestId ?? (await this.#ifRejected(pendingIds.get(wait.digest), signal));
    const result = await catalog.currentEffect.run(this.#send, () =>
      isResume || earlierId
        ? resume(gate, catalog, earlierId ?? this.#call.args.requestId, options)
        : propose(catalog, this.#call, options),
    );
    if (result.status === "pending" || result.status === "blocked") pendingIds.set(wait.digest, result.requestId);
    else for (const [key, id] of pendingIds) if (id === result.requestId) pendingIds.delete(key);
    wait.end(result.status !== "pending");
    if (result.status === "pending" && returnsLink) return { result: wait.linkResult(result) as JsonObject };
    const kept = result.status === "used" && this.#takeOver(({ requestId }) => requestId === result.requestId);
    return kept || toReply(result, this.#resumeName);
  }

  async #ifRejected(id: string | undefined, signal: AbortSignal): Promise<string | undefined> {
    const { requests } = this.#context.gate.client;
    return id && (await requests.wait.query({ id, timeoutMs: 0 }, { signal })).state === "rejected" ? id : undefined;
  }

  /** Earlier calls that wait for the same request are answered "pending", so that this retry is the one that runs. */
  #beginWaiting(request: ApprovalRequest): void {
    const { id: requestId, url, expiresAt } = request;
    const [{ waiting }, { askedAt }] = [this.#context, this.#request];
    for (const other of waiting)
      if (other.requestId === requestId && askedAt - other.askedAt > PARALLEL_MS) other.giveWay();
    const pending: GuardResult<never> = { status: "pending", requestId, url, expiresAt };
    this.#waiter = { requestId, askedAt, giveWay: () => this.#superseded.abort(pending) };
    waiting.add(this.#waiter);
    this.#wait.begin(request);
  }

  readonly #send: Effect = async (entry, args, { requestId, approvals }) => {
    const { upstream, catalog, host, server, secrets, answers } = this.#context;
    const { tool } = entry;
    this.#wait.end(true);
    this.#request.markForwarded();
    const given = Object.entries(this.#request.context.mcpReq._meta ?? {});
    const meta = given.filter(([name]) => PASSED_META.includes(name));
    const params = { name: tool.name, arguments: args, ...(meta.length > 0 && { _meta: Object.fromEntries(meta) }) };
    const options = onBehalfOf(host, this.#request);
    options.onProgress &&= (progress) => this.#wait.forwardProgress(progress);
    // A new connection may lead to a new version of the server.
    options.beforeSend = async () => {
      const isSame = await catalog.isUnchanged(entry).catch((error: Error) => {
        throw new NothingHappened(
          `The MCP server could not list its tools: ${withholdCredentials(error.message, secrets)}.`,
        );
      });
      if (!isSame) throw new NothingHappened(TOOL_CHANGED);
    };
    const isWatched = approvals?.length !== 0;
    const forwarded = forward(upstream, tool, params as JsonObject, options, { secrets, isWatched, requestId });
    const answer = forwarded.then(({ reply }): Reply => {
      // A 2025 host takes only an object as structured content, so the MCP SDK wraps anything else for it.
      if (reply.error || host.isModern || !tool.outputSchema || tool.outputSchema.type === "object") return reply;
      return { result: server.projectCallToolResult(reply.result as never, tool.outputSchema) as JsonObject };
    });
    // A resumed request has its own stored arguments. Otherwise they are this call's, whose digest is known.
    const isResumed = this.#call.name === this.#resumeName || this.#wait.linkedRequestId;
    const digest = isResumed ? digestOf({ name: tool.name, args }) : this.#wait.digest;
    this.#sent = { digest, requestId, answer, caller: this };
    // A repeated read that nobody had to approve does no harm, and the model wants a fresh answer.
    if (isWatched || !tool.annotations?.readOnlyHint) answers.add(this.#sent);
    else this.#isWorthKeeping = false;
    const { failure } = await forwarded;
    if (failure instanceof NothingHappened) this.#isWorthKeeping = false;
    if (failure) throw failure;
    return answer;
  };
}

export function callTool(context: CallContext, call: ToolCall, request: HostRequest): Promise<Reply> {
  return new HostCall(context, call, request).answer();
}
