import { setTimeout as sleep } from "node:timers/promises";
import type { JsonObject } from "@counterfoil/core/json";
import { type ClientCapabilities, LOG_LEVEL_META_KEY, type Request } from "@modelcontextprotocol/client";
import type { Reply } from "../reply.ts";
import { NoAnswer, toNoAnswer } from "./no-answer.ts";
import { type RequestOptions, Session, type SessionEvents } from "./session.ts";
import type { OpenWire } from "./wire.ts";

const MAX_INPUT_ROUNDS = 100;
const PAUSE_WITHOUT_QUESTION_MS = 250;

export interface UpstreamSetting extends SessionEvents {
  openWire: OpenWire;
  /** The upstream is first offered the revision that the host speaks. */
  prefersModern: boolean;
  capabilities: ClientCapabilities;
}

export interface UpstreamOptions extends RequestOptions {
  /** Runs before each try, once there is a connection. It throws to keep the request from being sent. */
  beforeSend?(): Promise<void>;
  /** Asks the host a question that a 2026 upstream has about this request. */
  ask?(request: Request): Promise<unknown>;
}

/** The real MCP server. If its process ends or it forgets the session, the next request connects again. */
export class Upstream {
  readonly #setting: UpstreamSetting;
  readonly #sessions = new Set<Session>();
  /** By URI, each with what ends the subscription. */
  readonly #watched = new Map<string, AbortController>();
  #current: Promise<Session> | undefined;
  #isClosed = false;
  #logLevel: string | undefined;

  constructor(setting: UpstreamSetting) {
    this.#setting = setting;
  }

  /** Rejects with a `NoAnswer` that was not taken. */
  session(): Promise<Session> {
    this.#current ??= this.#connect().catch((error: unknown) => {
      this.#current = undefined;
      throw new NoAnswer("not taken", toNoAnswer(error, this.#setting.secrets).message);
    });
    return this.#current;
  }

  /** Sends a request, and follows it through any questions to the host. Nothing that may have been taken is sent again. */
  async request(method: string, params: JsonObject | undefined, options: UpstreamOptions): Promise<Reply> {
    let session!: Session;
    const send = (more?: JsonObject): Promise<Reply> => {
      const level = session.isModern && this.#logLevel;
      const logging = level && { _meta: { [LOG_LEVEL_META_KEY]: level, ...(params?._meta as JsonObject) } };
      return session.request(method, more || logging ? { ...params, ...logging, ...more } : params, options);
    };
    const start = async (): Promise<Reply> => {
      session = await this.session();
      await options.beforeSend?.();
      return send();
    };
    let reply = await start().catch((error: unknown) =>
      error instanceof NoAnswer && error.fate === "session lost" ? start() : Promise.reject(error),
    );
    if (!session.isModern) return reply;
    try {
      for (let round = 0; !reply.error && reply.result.resultType === "input_required"; round++) {
        if (round === MAX_INPUT_ROUNDS || !options.ask) throw new Error("it asked for input without end");
        const { inputRequests, requestState } = reply.result;
        const inputResponses: JsonObject = {};
        const questions = Object.entries(inputRequests ?? {}) as [string, Request][];
        for (const [name, question] of questions) inputResponses[name] = (await options.ask(question)) as JsonObject;
        if (questions.length === 0 && typeof requestState !== "string")
          throw new Error("it asked for input, and named none");
        if (questions.length === 0) await sleep(PAUSE_WITHOUT_QUESTION_MS);
        reply = await send({ ...(questions.length > 0 && { inputResponses }), requestState } as JsonObject);
      }
    } catch (error) {
      // The first round was taken, whatever became of a later one.
      throw new NoAnswer("maybe taken", toNoAnswer(error, this.#setting.secrets).message);
    }
    if (reply.error) return reply;
    const { resultType: _, ...result } = reply.result;
    return { result };
  }

  /** Has the upstream announce changes to a resource, on this connection and on later ones. */
  async watch(uri: string, signal: AbortSignal): Promise<Reply> {
    const session = await this.session();
    if (this.#watched.has(uri)) return { result: {} };
    const reply = await this.#subscribe(session, uri, signal);
    if (reply.error) this.#watched.delete(uri);
    return reply;
  }

  async unwatch(uri: string, signal: AbortSignal): Promise<Reply> {
    this.#watched.get(uri)?.abort();
    this.#watched.delete(uri);
    return (await this.session()).isModern
      ? { result: {} }
      : this.request("resources/unsubscribe", { uri }, { signal });
  }

  /** A 2026 upstream takes the level with each request instead. */
  async setLogLevel(level: string, signal: AbortSignal): Promise<Reply> {
    const { isModern } = await this.session();
    const reply: Reply = isModern ? { result: {} } : await this.request("logging/setLevel", { level }, { signal });
    if (!reply.error) this.#logLevel = level;
    return reply;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#sessions].map((session) => session.close()));
  }

  async #subscribe(session: Session, uri: string, signal: AbortSignal): Promise<Reply> {
    const subscription = new AbortController();
    this.#watched.set(uri, subscription);
    if (!session.isModern) return session.request("resources/subscribe", { uri }, { signal });
    await session.client.listen({ resourceSubscriptions: [uri] }, { signal: subscription.signal });
    return { result: {} };
  }

  async #connect(): Promise<Session> {
    const [first, second] = this.#setting.prefersModern ? (["auto", "legacy"] as const) : (["legacy", "auto"] as const);
    const session = await this.#open(first).catch((error: unknown) =>
      this.#open(second).catch(() => Promise.reject(error)),
    );
    const [signal, level, { warn }] = [AbortSignal.timeout(60_000), this.#logLevel, this.#setting];
    for (const uri of [...this.#watched.keys()]) this.#subscribe(session, uri, signal).catch(warn);
    if (level && !session.isModern) session.request("logging/setLevel", { level }, { signal }).catch(warn);
    return session;
  }

  async #open(mode: "auto" | "legacy"): Promise<Session> {
    if (this.#isClosed) throw new Error("the gateway is closing");
    let isOpen = false;
    const session = new Session(mode, this.#setting.capabilities, {
      ...this.#setting,
      onLost: () => {
        if (!isOpen) return;
        this.#current = undefined;
        this.#setting.onLost();
      },
    });
    this.#sessions.add(session);
    session.client.onclose = () => this.#sessions.delete(session);
    await session.open(this.#setting.openWire).catch(async (error: unknown) => {
      await session.close();
      this.#sessions.delete(session);
      throw error;
    });
    isOpen = true;
    return session;
  }
}
