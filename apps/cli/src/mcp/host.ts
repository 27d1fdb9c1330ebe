import {
  type ClientCapabilities,
  type InputRequest,
  type InputRequiredResult,
  inputRequired,
  type Progress,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { warn } from "./warn.ts";

/** The host's own time-out governs, and reaches us as a cancellation. */
export const NO_TIMEOUT_MS = 2 ** 31 - 1;
const ANSWER_WITHIN_MS = 10 * 60_000;
const STATE_PREFIX = "question:";

/** One request of the host's. In the 2026 revision, it goes on through the retries that bring answers. */
export interface Exchange {
  /** Of the latest retry. */
  context: ServerContext;
  signal: AbortSignal;
  /** Says that the server has been sent the request, and may have questions about it. */
  forwarded(): void;
}

interface Question {
  request: InputRequest;
  answer(response: unknown): void;
  fail(reason: unknown): void;
}

interface Running extends Exchange {
  result: Promise<unknown>;
  controller: AbortController;
  isForwarded: boolean;
}

export function sendProgress({ context: { mcpReq } }: Exchange, progress: Progress): void {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return;
  mcpReq.notify({ method: "notifications/progress", params: { ...progress, progressToken } }).catch(warn);
}

/**
 * The host, as one to whom the server can put questions: for its roots, a sampling or an elicitation.
 *
 * A 2025 host takes them as requests. A 2026 host takes them only as the result of a request of its own, which it
 * then sends again with the answer. The first request keeps running here meanwhile, and the retry only rejoins it:
 * so a retry can neither spend a second approval nor bring other arguments.
 */
export class Host {
  readonly isModern: boolean;
  readonly capabilities: ClientCapabilities;
  readonly #ready: Promise<Server>;
  readonly #unasked: Question[] = [];
  readonly #asked = new Map<string, { question: Question; running?: Running; timer: NodeJS.Timeout }>();
  readonly #listeners = new Set<() => void>();
  #markReady: (server: Server) => void = () => {};

  constructor(isModern: boolean, capabilities: ClientCapabilities) {
    this.isModern = isModern;
    this.capabilities = capabilities;
    this.#ready = new Promise((resolve) => {
      this.#markReady = resolve;
    });
  }

  attach(server: Server): void {
    if (this.isModern) this.#markReady(server);
    else server.oninitialized = () => this.#markReady(server);
  }

  /** The host's side of the connection, once it may be spoken to. */
  ready(): Promise<Server> {
    return this.#ready;
  }

  async ask(request: InputRequest, signal: AbortSignal): Promise<unknown> {
    if (!this.isModern) return (await this.#ready).request(request, { signal, timeout: NO_TIMEOUT_MS });
    return new Promise((answer, fail) => {
      const question = { request, answer, fail };
      this.#unasked.push(question);
      signal.addEventListener("abort", () => {
        if (this.#unasked.includes(question)) this.#unasked.splice(this.#unasked.indexOf(question), 1);
        fail(signal.reason);
      });
      this.#wake();
    });
  }

  /** Answers a request with the result of `work`, or else with a question that has come up. */
  async serve<Result>(
    context: ServerContext,
    work: (exchange: Exchange) => Promise<Result>,
  ): Promise<Result | InputRequiredResult> {
    const resumed = this.#takeAnswer(context);
    // Such as for the roots, which a server asks for as it starts.
    const first = resumed ? undefined : this.#unasked.shift();
    if (first) return this.#put(first);

    const running = resumed ?? this.#start(context, work);
    running.context = context;
    const { signal } = context.mcpReq;
    const cancel = (): void => running.controller.abort(signal.reason);
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    let listener = (): void => {};
    try {
      return await new Promise((resolve, reject) => {
        listener = () => {
          // Never one that still awaits approval: if the host did not come back, it would run with nobody there.
          const question = running.isForwarded && !signal.aborted && this.#unasked.shift();
          if (!question) return;
          this.#listeners.delete(listener);
          resolve(this.#put(question, running));
        };
        this.#listeners.add(listener);
        (running.result as Promise<Result>).then(resolve, reject);
        listener();
      });
    } finally {
      this.#listeners.delete(listener);
      signal.removeEventListener("abort", cancel);
    }
  }

  #wake(): void {
    for (const listener of this.#listeners) listener();
  }

  #start(context: ServerContext, work: (exchange: Exchange) => Promise<unknown>): Running {
    const controller = new AbortController();
    const running: Running = {
      ...{ context, controller, signal: controller.signal, isForwarded: false },
      result: Promise.resolve().then(() => work(running)),
      forwarded: () => {
        running.isForwarded = true;
        this.#wake();
      },
    };
    return running;
  }

  #put(question: Question, running?: Running): InputRequiredResult {
    const requestState = STATE_PREFIX + crypto.randomUUID();
    const timer = setTimeout(() => {
      this.#asked.delete(requestState);
      const reason = new Error("The host did not answer the server's question.");
      question.fail(reason);
      running?.controller.abort(reason);
    }, ANSWER_WITHIN_MS).unref();
    this.#asked.set(requestState, { question, running, timer });
    return inputRequired({ inputRequests: { question: question.request }, requestState });
  }

  #takeAnswer({ mcpReq }: ServerContext): Running | undefined {
    const state = mcpReq.requestState();
    if (typeof state !== "string" || !state.startsWith(STATE_PREFIX)) return undefined;
    const asked = this.#asked.get(state);
    if (!asked) throw new Error("That question has been answered already, or has lapsed.");
    this.#asked.delete(state);
    clearTimeout(asked.timer);
    const response = mcpReq.inputResponses?.question;
    if (response) asked.question.answer(response);
    else asked.question.fail(new Error("The host gave no answer."));
    return asked.running;
  }
}
