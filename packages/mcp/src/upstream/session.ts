/**
 * One connection to the upstream. The MCP SDK's client does the handshake and the subscriptions. The host's requests go
 * past it, because it would validate and rewrite their answers.
 */
import { VERSION } from "@counterfoil/core";
import { isJsonObject, type JsonObject } from "@counterfoil/core/json";
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  Client,
  type ClientCapabilities,
  type JSONRPCMessage,
  type Notification,
  PROTOCOL_VERSION_META_KEY,
  ProtocolErrorCode,
  type Request,
  type Transport,
} from "@modelcontextprotocol/client";
import { parseExact, toPlain } from "../exact-json.ts";
import { TOO_LARGE } from "../lines.ts";
import type { Reply, RpcError } from "../reply.ts";
import { NoAnswer, sessionStatusOf, toNoAnswer } from "./no-answer.ts";
import type { OpenWire, Wire } from "./wire.ts";

const CLIENT_INFO = { name: "counterfoil", version: VERSION };
/** Far above the SDK client's own ids, and still within 32 bits. */
const FIRST_ID = 1_000_000_000;

export interface SessionEvents {
  onNotification(notification: Notification): void;
  /** The upstream asks the host for roots, a sampling or an elicitation. */
  onRequest(request: Request, signal: AbortSignal): Promise<unknown>;
  /** The connection can take no more requests. */
  onLost(): void;
  warn(problem: unknown): void;
  /** These are withheld from the text of every `NoAnswer`. */
  secrets: readonly string[];
}

export interface RequestOptions {
  signal: AbortSignal;
  onProgress?: (progress: JsonObject) => void;
  /** For a 2026 upstream: what the host can do in this request. */
  capabilities?: ClientCapabilities;
  headers?: Record<string, string>;
}

type Pending = PromiseWithResolvers<Reply> & Pick<RequestOptions, "onProgress">;

/** Reads an answer leniently: some servers send `"error": null` beside a result, or an error that is only text. */
function toReply({ result, error }: JsonObject): Reply | undefined {
  if (error === undefined || error === null) return isJsonObject(result) ? { result } : undefined;
  if (isJsonObject(error) && Number.isInteger(error.code) && typeof error.message === "string")
    return { error: error as object as RpcError };
  const message = typeof error === "string" ? error : JSON.stringify(error);
  return { error: { code: ProtocolErrorCode.InternalError, message } };
}

export class Session {
  readonly client: Client;
  readonly #events: SessionEvents;
  readonly #capabilities: ClientCapabilities;
  readonly #pending = new Map<number, Pending>();
  #nextId = FIRST_ID;
  #wire: Wire | undefined;
  #transport: Transport | undefined;
  #isLost = false;

  /** @param mode "legacy" offers the 2025 revision. "auto" first asks whether the upstream has a later one. */
  constructor(mode: "auto" | "legacy", capabilities: ClientCapabilities, events: SessionEvents) {
    this.#events = events;
    this.#capabilities = capabilities;
    const listHandlers = ["tools", "prompts", "resources"].map((list) => {
      const onChanged = (): void => events.onNotification({ method: `notifications/${list}/list_changed` });
      return [list, { autoRefresh: false, debounceMs: 0, onChanged }];
    });
    this.client = new Client(CLIENT_INFO, {
      capabilities,
      versionNegotiation: { mode, probe: { timeoutMs: 10_000 } },
      listChanged: Object.fromEntries(listHandlers),
    });
    this.client.fallbackNotificationHandler = async (notification) => events.onNotification(notification);
    this.client.fallbackRequestHandler = ({ method, params }, { mcpReq }) =>
      events.onRequest({ method, params }, mcpReq.signal) as never;
  }

  get isModern(): boolean {
    return this.client.getProtocolEra() === "modern";
  }

  async open(openWire: OpenWire): Promise<void> {
    const wire = await openWire({
      onText: (text) => this.#receiveText(text),
      onTooLong: (ends) => this.#failUnread(ends, TOO_LARGE),
      onClose: () => void this.close(),
    });
    this.#wire = wire;
    this.#transport = { ...wire, hasPerRequestStream: wire.isHttp, start: async () => {}, close: () => this.close() };
    if (this.#isLost) await wire.close();
    await this.client.connect(this.#transport);
    this.client.onerror = this.#events.warn;
  }

  /** Sends a request once. Rejects with `NoAnswer`. */
  async request(method: string, params: JsonObject | undefined, options: RequestOptions): Promise<Reply> {
    const { signal, onProgress, headers, capabilities = this.#capabilities } = options;
    const wire = this.#wire as Wire;
    if (signal.aborted) throw new NoAnswer("not taken", "the call was cancelled");
    if (this.#isLost) throw new NoAnswer("session lost", "it had stopped");
    const id = this.#nextId++;
    const _meta = {
      ...(params?._meta as JsonObject | undefined),
      progressToken: onProgress && id,
      ...(this.isModern && {
        [PROTOCOL_VERSION_META_KEY]: this.client.getNegotiatedProtocolVersion(),
        [CLIENT_INFO_META_KEY]: CLIENT_INFO,
        [CLIENT_CAPABILITIES_META_KEY]: capabilities,
      }),
    };
    const hasMeta = Object.values(_meta).some((value) => value !== undefined);
    const message = { jsonrpc: "2.0", id, method, params: hasMeta ? { ...params, _meta } : params } as JSONRPCMessage;

    const pending: Pending = { ...Promise.withResolvers<Reply>(), onProgress };
    const stream = new AbortController();
    const giveUp = (why: string): void => {
      if (!this.#pending.delete(id)) return;
      pending.reject(new NoAnswer("maybe taken", why));
      stream.abort();
    };
    const cancel = (): void => {
      // In the 2026 revision over HTTP, closing the request's stream is what cancels it.
      if (!(this.isModern && wire.isHttp))
        this.client.notification({ method: "notifications/cancelled", params: { requestId: id } }).catch(() => {});
      giveUp(signal.reason?.name === "TimeoutError" ? "it took too long" : "the call was cancelled");
    };
    this.#pending.set(id, pending);
    signal.addEventListener("abort", cancel);
    wire.send(message, { headers, requestSignal: stream.signal, onEnd: giveUp }).catch(async (error: unknown) => {
      const noAnswer = toNoAnswer(error, this.#events.secrets);
      const isLost = await this.#isSessionForgotten(sessionStatusOf(error), stream.signal);
      if (isLost) this.#markLost();
      pending.reject(isLost ? new NoAnswer("session lost", noAnswer.message) : noAnswer);
    });
    try {
      return await pending.promise;
    } finally {
      signal.removeEventListener("abort", cancel);
      this.#pending.delete(id);
      // A lost session stays open for the answers to its other requests.
      if (this.#isLost && this.#pending.size === 0) void this.close();
    }
  }

  async close(): Promise<void> {
    this.#markLost();
    for (const { reject } of this.#pending.values()) reject(new NoAnswer("maybe taken", "it stopped"));
    const transport = this.#transport;
    this.#transport = undefined;
    transport?.onclose?.();
    await this.#wire?.close();
  }

  /** The status could also be a tool's own, after it has run. The session is gone only if a ping fails in the same way. */
  async #isSessionForgotten(status: number | undefined, requestSignal: AbortSignal): Promise<boolean> {
    if (!status || !this.#wire?.hasSession?.()) return false;
    const ping = { jsonrpc: "2.0", id: this.#nextId++, method: "ping" } as const;
    return this.#wire.send(ping, { requestSignal }).then(
      () => false,
      (error: unknown) => sessionStatusOf(error) === status,
    );
  }

  #markLost(): void {
    if (this.#isLost) return;
    this.#isLost = true;
    this.#events.onLost();
  }

  #receiveText(text: string): boolean {
    try {
      const messages = [parseExact(text)].flat();
      return messages.filter((message) => isJsonObject(message) && this.#receive(message)).length > 0;
    } catch {
      return this.#receiveAfterNoise(text) || this.#failUnread(text, "is not valid JSON");
    }
  }

  /** Finds an answer that follows other output on the same line. */
  #receiveAfterNoise(text: string): boolean {
    try {
      const message = parseExact(text.slice(text.indexOf('{"'))) as JsonObject;
      return message.jsonrpc === "2.0" && message.method === undefined && this.#receive(message);
    } catch {
      return false;
    }
  }

  /** Returns whether the message is an answer. */
  #receive(message: JsonObject): boolean {
    const { id = null, method, params } = message;
    const toClient = (parts: object): void => this.#transport?.onmessage?.({ jsonrpc: "2.0", ...parts } as never);
    if (typeof method === "string") {
      const { progressToken = null, ...progress } = isJsonObject(params) ? params : {};
      if (method === "notifications/progress")
        this.#pending.get(Number(toPlain(progressToken)))?.onProgress?.(progress);
      else toClient({ method, ...(id !== null && { id }), ...(isJsonObject(params) && { params }) });
      return false;
    }
    const [reply, number] = [toReply(message), Number(toPlain(id))];
    const pending = this.#pending.get(number);
    // With no id, the upstream says that it could not read a request. If only one is waiting, it is that one.
    if (message.jsonrpc === "2.0" && message.id === null && reply?.error && this.#pending.size === 1)
      this.#pending
        .values()
        .next()
        .value?.reject(toNoAnswer(`it answered "${reply.error.message}"`, this.#events.secrets));
    else if (!(number >= FIRST_ID)) toClient(toPlain({ id, ...reply }));
    else if (reply) pending?.resolve(reply);
    else pending?.reject(new NoAnswer("maybe taken", "its answer has neither a result nor an error"));
    return true;
  }

  /** Ends the request whose id is in a message that cannot be read. Returns whether there was one. */
  #failUnread(text: string, problem: string): boolean {
    // A server's log line can quote a request, with its id.
    const answer = /^[^{]*\{[^{]*"(result|error)"\s*:/.test(text) && text.includes('"jsonrpc"') ? text : "";
    const ids = answer.matchAll(/"id"\s*:\s*"?(\d{10})\b/g);
    const pending = ids.map(([, id]) => this.#pending.get(Number(id))).find(Boolean);
    if (pending) pending.reject(new NoAnswer("maybe taken", `its answer ${problem}`));
    else this.#events.warn(`The server sent a message that ${problem}.`);
    return pending !== undefined;
  }
}
