import { sha256 } from "@counterfoil/core";
import { canonicalJson, type Json } from "@counterfoil/core/json";
import type { ApprovalRequest } from "@counterfoil/sdk";
import {
  type CallToolRequestParams,
  type InputRequiredResult,
  inputRequired,
  type Progress,
} from "@modelcontextprotocol/server";
import { type Exchange, type Host, NO_TIMEOUT_MS, sendProgress } from "./host.ts";
import { takeTurn } from "./turns.ts";
import { warn } from "./warn.ts";

const PROGRESS_EVERY_MS = 5000;
const MESSAGE = "This call needs approval. Open its review page, or pass the link to someone who may decide.";

/** What the host is told while people decide one call: its progress, and the review link. */
export class Waiting {
  readonly #host: Host;
  readonly #exchange: Exchange;
  /** Equal for identical calls. */
  readonly digest: string;
  readonly #over = new AbortController();
  #endTurn: (() => void) | undefined;
  #ticks = 0;
  #timer: NodeJS.Timeout | undefined;
  #openedId: string | undefined;

  constructor(host: Host, exchange: Exchange, { name, arguments: args = {} }: CallToolRequestParams) {
    this.#host = host;
    this.#exchange = exchange;
    this.digest = sha256(canonicalJson([name, args] as Json));
  }

  /** If this call is a 2026 host's retry after `offer`: the request whose link it was given. */
  get offeredId(): string | undefined {
    const state = this.#exchange.context.mcpReq.requestState();
    if (typeof state !== "string") return undefined;
    const prefix = this.#statePrefix();
    return state.startsWith(prefix) ? state.slice(prefix.length) : undefined;
  }

  /** A 2026 host takes a link only as a result, so the call must not wait before it has given one. */
  get offersFirst(): boolean {
    return this.#host.isModern && this.#takesLinks() && !this.offeredId;
  }

  offer({ requestId, url }: { requestId: string; url: string }): InputRequiredResult {
    const review = inputRequired.elicitUrl({ message: MESSAGE, url });
    // The state needs no signature: it names a request, and only the gate says whether that may run.
    return inputRequired({ inputRequests: { review }, requestState: this.#statePrefix() + requestId });
  }

  /** Holds this call until an identical one that came before it has a request, which it can then join. */
  async queue(): Promise<void> {
    this.#endTurn = await takeTurn(this.digest);
  }

  begin({ id, url }: ApprovalRequest): void {
    this.#endTurn?.();
    const tick = (): void =>
      sendProgress(this.#exchange, { progress: ++this.#ticks, message: `Waiting for approval: ${url}` });
    tick();
    this.#timer = setInterval(tick, PROGRESS_EVERY_MS);
    if (this.#host.isModern || !this.#takesLinks()) return;
    // Not awaited: opening the link is no approval, and someone else may decide while the question stands.
    this.#exchange.context.mcpReq
      .elicitInput(
        { mode: "url", message: MESSAGE, url, elicitationId: id },
        { signal: this.#over.signal, timeout: NO_TIMEOUT_MS },
      )
      .then(({ action }) => {
        if (action === "accept") this.#openedId = id;
      })
      .catch((error: unknown) => this.#over.signal.aborted || warn(error));
  }

  /** The server's own progress, which must not fall below what the wait has reported. */
  relay({ progress, total, message }: Progress): void {
    const offset = this.#ticks && this.#ticks + 1;
    sendProgress(this.#exchange, { progress: progress + offset, total: total && total + offset, message });
  }

  end(isDecided: boolean): void {
    this.#endTurn?.();
    clearInterval(this.#timer);
    if (this.#timer) this.#over.abort("The call is no longer waiting.");
    const elicitationId = this.#openedId;
    this.#openedId = undefined;
    if (!isDecided || !elicitationId) return;
    this.#exchange.context.mcpReq
      .notify({ method: "notifications/elicitation/complete", params: { elicitationId } })
      .catch(warn);
  }

  #takesLinks(): boolean {
    return Boolean(this.#host.capabilities.elicitation?.url);
  }

  #statePrefix(): string {
    return `review:${this.digest}:`;
  }
}
