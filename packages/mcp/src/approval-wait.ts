import type { JsonObject } from "@counterfoil/core/json";
import type { ApprovalRequest } from "@counterfoil/sdk";
import { type InputRequiredResult, inputRequired } from "@modelcontextprotocol/server";
import { toPlain } from "./exact-json.ts";
import { type Host, type HostRequest, NO_TIMEOUT_MS, wantsProgress } from "./host.ts";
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

  constructor(host: Host, hostRequest: HostRequest, digest: string) {
    this.#host = host;
    this.#hostRequest = hostRequest;
    this.digest = digest;
  }

  /** The approval request's id, if this call is a 2026 host's retry after `linkResult`. */
  get linkedRequestId(): string | undefined {
    const state = this.#hostRequest.context.mcpReq.requestState();
    const prefix = statePrefix(this.digest);
    return typeof state === "string" && state.startsWith(prefix) ? state.slice(prefix.length) : undefined;
  }

  get #canShowLink(): boolean {
    return Boolean(this.#host.capabilitiesIn(this.#hostRequest.context).elicitation?.url);
  }

  /** A host that asks for progress, or can show the user a link, has shown that it expects a call to take a while. */
  get isHostPatient(): boolean {
    return this.#canShowLink || wantsProgress(this.#hostRequest);
  }

  /** A 2026 host takes a link only as a result, so the call must return the link first, and wait in the retry. */
  get mustReturnLink(): boolean {
    return this.#host.isModern && this.#canShowLink && !this.linkedRequestId;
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
    if (this.#host.isModern || !this.#canShowLink) return;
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
  forwardProgress(given: JsonObject): void {
    const { progress, total } = toPlain(given);
    const shift = (value: unknown): number => Number(value) + this.#ticks + 1;
    const shifted = this.#ticks > 0 && { progress: shift(progress), ...(total ? { total: shift(total) } : {}) };
    this.#host.sendProgress(this.#hostRequest, { ...given, ...shifted });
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
