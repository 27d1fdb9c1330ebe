import { sha256 } from "@counterfoil/core";
import { canonicalJson, type Json } from "@counterfoil/core/json";
import type { ApprovalRequest } from "@counterfoil/sdk";
import {
  type CallToolRequestParams,
  type InputRequiredResult,
  inputRequired,
  type Progress,
} from "@modelcontextprotocol/server";
import { type Host, type HostRequest, NO_TIMEOUT_MS } from "./host.ts";
import type { KeyedMutex } from "./keyed-mutex.ts";

const PROGRESS_INTERVAL_MS = 5000;
const REVIEW_MESSAGE = "This call needs approval. Open its review page, or pass the link to someone who may decide.";
const statePrefix = (digest: string): string => `review:${digest}:`;

/** Sends the host progress and the review link while one call waits for a decision. */
export class ApprovalWait {
  readonly #host: Host;
  readonly #hostRequest: HostRequest;
  /** Identical calls (same tool and arguments) have the same digest. */
  readonly digest: string;
  readonly #ended = new AbortController();
  #unlock: (() => void) | undefined;
  #ticks = 0;
  #timer: NodeJS.Timeout | undefined;
  #acceptedElicitationId: string | undefined;

  constructor(host: Host, hostRequest: HostRequest, { name, arguments: args = {} }: CallToolRequestParams) {
    this.#host = host;
    this.#hostRequest = hostRequest;
    this.digest = sha256(canonicalJson([name, args] as Json));
  }

  /** The approval request's id, if this call is a 2026 host's retry after `linkResult`. */
  get linkedRequestId(): string | undefined {
    const state = this.#hostRequest.context.mcpReq.requestState();
    const prefix = statePrefix(this.digest);
    return typeof state === "string" && state.startsWith(prefix) ? state.slice(prefix.length) : undefined;
  }

  /** A 2026 host takes a link only as a result, so the call must return the link first, and wait in the retry. */
  get mustReturnLink(): boolean {
    return this.#host.isModern && Boolean(this.#host.capabilities.elicitation?.url) && !this.linkedRequestId;
  }

  linkResult({ requestId, url }: { requestId: string; url: string }): InputRequiredResult {
    const review = inputRequired.elicitUrl({ message: REVIEW_MESSAGE, url });
    // The state needs no signature: it names a request, and only the gate says whether that may run.
    return inputRequired({ inputRequests: { review }, requestState: statePrefix(this.digest) + requestId });
  }

  /** Waits behind identical calls. `begin` and `end` release the lock. */
  async lock(mutex: KeyedMutex): Promise<void> {
    this.#unlock = await mutex.acquire(this.digest);
  }

  begin({ id, url }: ApprovalRequest): void {
    this.#unlock?.();
    const tick = (): void =>
      this.#host.sendProgress(this.#hostRequest, { progress: ++this.#ticks, message: `Waiting for approval: ${url}` });
    tick();
    this.#timer = setInterval(tick, PROGRESS_INTERVAL_MS);
    if (this.#host.isModern || !this.#host.capabilities.elicitation?.url) return;
    // The elicitation is not awaited: opening the link approves nothing, and someone else may decide meanwhile.
    this.#hostRequest.context.mcpReq
      .elicitInput(
        { mode: "url", message: REVIEW_MESSAGE, url, elicitationId: id },
        { signal: this.#ended.signal, timeout: NO_TIMEOUT_MS },
      )
      .then(({ action }) => {
        if (action === "accept") this.#acceptedElicitationId = id;
      })
      .catch((error: unknown) => this.#ended.signal.aborted || this.#host.warn(error));
  }

  /** Progress must only increase, so the upstream's is offset by the ticks that were sent during the wait. */
  forwardProgress({ progress, total, message }: Progress): void {
    const offset = this.#ticks && this.#ticks + 1;
    const shifted = { progress: progress + offset, total: total && total + offset, message };
    this.#host.sendProgress(this.#hostRequest, shifted);
  }

  end(isDecided: boolean): void {
    this.#unlock?.();
    clearInterval(this.#timer);
    if (this.#timer) this.#ended.abort("The call is no longer waiting.");
    const elicitationId = this.#acceptedElicitationId;
    this.#acceptedElicitationId = undefined;
    if (!isDecided || !elicitationId) return;
    this.#hostRequest.context.mcpReq
      .notify({ method: "notifications/elicitation/complete", params: { elicitationId } })
      .catch(this.#host.warn);
  }
}
