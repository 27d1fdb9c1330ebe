import { EventEmitter } from "node:events";
import type { JsonObject } from "@counterfoil/core/json";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequest,
  type InputRequiredResult,
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
  type Request,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { RelayOptions } from "./options.ts";

/** The longest delay that a timer takes. The host applies its own time-out, which arrives here as a cancellation. */
export const NO_TIMEOUT_MS = 2 ** 31 - 1;
const INPUT_TIMEOUT_MS = 10 * 60_000;
const STATE_PREFIX = "question:";

/** The capability that a host needs for each question that an upstream can ask it. */
const QUESTIONS = new Map<string, "roots" | "sampling" | "elicitation">([
  ["roots/list", "roots"],
  ["sampling/createMessage", "sampling"],
  ["elicitation/create", "elicitation"],
]);
/** The host's answers are passed on unchecked. */
const ANY_RESULT = {
  "~standard": { version: 1, vendor: "counterfoil", validate: (value: unknown) => ({ value }) },
} as const;

/** The capabilities that are passed on to the upstream. Others, such as tasks, are not relayed. */
export function relayedCapabilities(declared: ClientCapabilities): ClientCapabilities {
  return Object.fromEntries(
    [...QUESTIONS.values()].flatMap((kind) => (declared[kind] ? [[kind, declared[kind]]] : [])),
  );
}

export const wantsProgress = ({ context }: HostRequest): boolean => context.mcpReq._meta?.progressToken !== undefined;

function canAnswer(capabilities: ClientCapabilities, { method, params }: Request): boolean {
  const kind = QUESTIONS.get(method);
  if (kind === "elicitation" && params?.mode === "url") return Boolean(capabilities.elicitation?.url);
  return kind !== undefined && Boolean(capabilities[kind]);
}

const unsupported = ({ method }: Request): Error =>
  new ProtocolError(ProtocolErrorCode.MethodNotFound, `The host does not support ${method} here.`);

/** One request from the host. For a 2026 host, it spans the retries that carry input responses. */
export interface HostRequest {
  /** The context of the latest retry. */
  context: ServerContext;
  /** When the latest retry arrived, by `performance.now`. */
  askedAt: number;
  signal: AbortSignal;
  /** Records that the request was sent upstream. From then on, it may carry the upstream's input requests. */
  markForwarded(): void;
}

interface PendingInput {
  request: Request;
  /** The request that the question is about, if the upstream has said. */
  about: HostRequest | undefined;
  resolve(response: unknown): void;
  reject(reason: unknown): void;
}

interface RunningRequest extends HostRequest {
  result: Promise<unknown>;
  controller: AbortController;
}

/**
 * The MCP client that the relay serves. The upstream can ask it for input: roots, a sampling or an elicitation.
 *
 * A 2025 host takes an input request as an ordinary request. A 2026 host takes it only as the result of a request of
 * its own, which it then retries with the response. The original request keeps running here and the retry only rejoins
 * it, so a retry can neither spend a second approval nor change the arguments.
 */
export class Host {
  readonly isModern: boolean;
  readonly capabilities: ClientCapabilities;
  readonly warn: RelayOptions["warn"];
  readonly #events = new EventEmitter<{ ready: [Server]; change: [] }>().setMaxListeners(0);
  /** Resolves to the server that faces the host, once the handshake allows messages to be sent. */
  readonly ready: Promise<Server> = new Promise((resolve) => this.#events.once("ready", resolve));
  readonly #unsent: PendingInput[] = [];
  readonly #forwarded = new Set<HostRequest>();
  readonly #sent = new Map<string, { input: PendingInput; running?: RunningRequest; timer: NodeJS.Timeout }>();

  constructor({ host, warn }: RelayOptions) {
    this.isModern = host.isModern;
    this.capabilities = host.capabilities;
    this.warn = warn;
  }

  attach(server: Server): void {
    if (this.isModern) this.#events.emit("ready", server);
    else server.oninitialized = () => this.#events.emit("ready", server);
  }

  /** A 2026 host declares its capabilities anew with each request. */
  capabilitiesIn({ mcpReq }: ServerContext): ClientCapabilities {
    const envelope = mcpReq.envelope as Record<string, ClientCapabilities> | undefined;
    return this.isModern ? (envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? {}) : this.capabilities;
  }

  sendProgress({ context: { mcpReq } }: HostRequest, progress: JsonObject): void {
    const progressToken = mcpReq._meta?.progressToken;
    if (progressToken === undefined) return;
    mcpReq.notify({ method: "notifications/progress", params: { ...progress, progressToken } }).catch(this.warn);
  }

  async requestInput(request: Request, signal: AbortSignal, about?: HostRequest): Promise<unknown> {
    // If the question must be about one of the requests in progress, and none of them can take it, none ever will.
    const askable = about ? [about] : [...this.#forwarded];
    const declared = askable.map(({ context }) => this.capabilitiesIn(context));
    if (!(declared.length > 0 ? declared : [this.capabilities]).some((one) => canAnswer(one, request)))
      throw unsupported(request);
    if (!this.isModern) return (await this.ready).request(request, ANY_RESULT, { signal, timeout: NO_TIMEOUT_MS });
    return new Promise((resolve, reject) => {
      const input = { request, about, resolve, reject };
      this.#unsent.push(input);
      signal.addEventListener("abort", () => {
        if (this.#unsent.includes(input)) this.#unsent.splice(this.#unsent.indexOf(input), 1);
        reject(signal.reason);
      });
      this.#events.emit("change");
    });
  }

  /** Answers a host's request with the result of `work`, or with an input request if the upstream makes one first. */
  async serve<Result>(
    context: ServerContext,
    work: (hostRequest: HostRequest) => Promise<Result>,
  ): Promise<Result | InputRequiredResult> {
    const resumed = this.#acceptInputResponse(context);
    // An input request may already be queued, such as the one for roots that an upstream sends as it starts.
    const first = resumed ? undefined : this.#takeQuestion(context);
    if (first) return this.#sendAsResult(first);

    const running = resumed ?? this.#start(context, work);
    Object.assign(running, { context, askedAt: performance.now() });
    const { signal } = context.mcpReq;
    const cancel = (): void => running.controller.abort(signal.reason);
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    let listener = (): void => {};
    try {
      return await new Promise((resolve, reject) => {
        listener = () => {
          // A call that still awaits approval carries no input request: if the host never retried, the call could later
          // run with nobody to receive its result.
          const input = this.#forwarded.has(running) && !signal.aborted && this.#takeQuestion(context, running);
          if (!input) return;
          this.#events.off("change", listener);
          resolve(this.#sendAsResult(input, running));
        };
        this.#events.on("change", listener);
        (running.result as Promise<Result>).then(resolve, reject);
        listener();
      });
    } finally {
      this.#events.off("change", listener);
      signal.removeEventListener("abort", cancel);
    }
  }

  #takeQuestion(context: ServerContext, running?: HostRequest): PendingInput | undefined {
    const index = this.#unsent.findIndex(
      ({ request, about = running }) => about === running && canAnswer(this.capabilitiesIn(context), request),
    );
    return index < 0 ? undefined : this.#unsent.splice(index, 1)[0];
  }

  #start(context: ServerContext, work: (hostRequest: HostRequest) => Promise<unknown>): RunningRequest {
    const controller = new AbortController();
    const running: RunningRequest = {
      ...{ context, controller, signal: controller.signal, askedAt: performance.now() },
      result: Promise.resolve()
        .then(() => work(running))
        .finally(() => this.#forwarded.delete(running)),
      markForwarded: () => {
        this.#forwarded.add(running);
        this.#events.emit("change");
      },
    };
    return running;
  }

  #sendAsResult(input: PendingInput, running?: RunningRequest): InputRequiredResult {
    const requestState = STATE_PREFIX + crypto.randomUUID();
    const timer = setTimeout(() => {
      this.#sent.delete(requestState);
      const reason = new Error("The host did not answer the server's question.");
      input.reject(reason);
      running?.controller.abort(reason);
    }, INPUT_TIMEOUT_MS).unref();
    this.#sent.set(requestState, { input, running, timer });
    return inputRequired({ inputRequests: { question: input.request as InputRequest }, requestState });
  }

  #acceptInputResponse({ mcpReq }: ServerContext): RunningRequest | undefined {
    const state = mcpReq.requestState();
    if (typeof state !== "string" || !state.startsWith(STATE_PREFIX)) return undefined;
    const sent = this.#sent.get(state);
    if (!sent) throw new Error("That question has been answered already, or has lapsed.");
    this.#sent.delete(state);
    clearTimeout(sent.timer);
    const response = mcpReq.inputResponses?.question;
    if (response) sent.input.resolve(response);
    else sent.input.reject(new Error("The host gave no answer."));
    return sent.running;
  }
}
