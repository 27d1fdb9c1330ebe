import { setTimeout as sleep } from "node:timers/promises";
import { batching, call } from "./call.ts";
import { type Answer, type Approval, type Args, type Ledger, permits } from "./ledger.ts";
import type { Site } from "./site.ts";

export const INPUT = {
  type: "object",
  properties: { job: { type: "integer" }, amount: { type: "integer" }, risky: { type: "boolean" } },
};

export interface Proposed {
  id: string;
  state: string;
  fingerprint: string;
  receipt: { id: string; expiresAt: string } | null;
}

const TOOL = "pay";
const TRIES = 8;
const RETRYABLE = ["NO_REPLY", "UNAVAILABLE"];

/** Acts as a service and its approver over plain HTTP. Each attempt goes to the next server. */
export class HttpClient {
  readonly #site: Site;
  readonly #ledger: Ledger;
  readonly #timeoutMs: number | undefined;
  readonly #call: typeof call;
  #turn = 0;

  constructor(site: Site, ledger: Ledger, { timeoutMs, inBatches }: { timeoutMs?: number; inBatches?: boolean } = {}) {
    this.#call = inBatches ? batching() : call;
    this.#site = site;
    this.#ledger = ledger;
    this.#timeoutMs = timeoutMs;
  }

  /** Calls a procedure with retries. Returns undefined if the call was refused, or no server could be reached. */
  async #send<Data>(
    procedure: string,
    input: object,
    note: (data: Data, from: number) => void,
  ): Promise<Data | undefined> {
    const { replicas, key, person } = this.#site;
    const headers = procedure === "requests.decide" ? person : { authorization: `Bearer ${key}` };
    for (let tried = 0; tried < TRIES; tried++) {
      const port = replicas[this.#turn++ % replicas.length]?.front.port as number;
      const from = Date.now();
      const reply = await this.#call<Data>({ port, headers, procedure, input, timeoutMs: this.#timeoutMs });
      if (reply.reason === undefined) {
        note(reply.data, from);
        return reply.data;
      }
      this.#ledger.failed("error", reply.reason);
      if (!RETRYABLE.includes(reply.reason)) break;
      await sleep(100 * tried);
    }
    return undefined;
  }

  #noteRequest({ id, state, receipt }: Proposed, from: number): void {
    this.#ledger.wrote(`request.${state === "pending" ? "proposed" : state}`, id, from);
    if (!receipt) return;
    this.#ledger.receipts.add(receipt.id);
    this.#ledger.wrote("receipt.issued", receipt.id, from);
  }

  register(): Promise<unknown> {
    return this.#send("tools.register", { tool: TOOL, inputSchema: INPUT }, () => {});
  }

  propose(args: Args, receiptTtlSeconds?: number): Promise<Proposed | undefined> {
    const input = { tool: TOOL, args, receiptTtlSeconds, idempotencyKey: crypto.randomUUID() };
    return this.#send<Proposed>("requests.propose", input, (request, from) => this.#noteRequest(request, from));
  }

  approve({ id, fingerprint }: Pick<Proposed, "id" | "fingerprint">): Promise<Proposed | undefined> {
    return this.#send<Proposed>("requests.decide", { id, fingerprint, decision: "approve" }, (request, from) => {
      this.#ledger.findings.count("approvals by a person");
      this.#noteRequest(request, from);
    });
  }

  /** Gets a receipt: policy approves the action at once, or the approver does if `args.risky` is set. */
  async obtain(args: Args, receiptTtlSeconds?: number): Promise<Approval | undefined> {
    const request = await this.propose(args, receiptTtlSeconds);
    const receipt = (request?.state === "pending" ? await this.approve(request) : request)?.receipt;
    return receipt ? { receiptId: receipt.id, args, expiresAt: Date.parse(receipt.expiresAt) } : undefined;
  }

  /** Consumes a receipt, retrying with the same attempt id. The ledger records an effect if the answer permits one. */
  consume(approval: Approval, args = approval.args): Promise<Answer | undefined> {
    const input = { tool: TOOL, args, receiptId: approval.receiptId, attemptId: crypto.randomUUID() };
    return this.#send<Answer>("receipts.consume", input, (answer, from) =>
      this.#ledger.answered(approval, args, answer, from),
    );
  }

  async consumeAndReport(approval: Approval): Promise<void> {
    const answer = await this.consume(approval);
    if (!answer || !permits(answer)) return;
    const { receiptId } = approval;
    this.#ledger.successes.add(receiptId);
    await this.#send("receipts.report", { receiptId, outcome: "succeeded" }, (_, from) =>
      this.#ledger.wrote("outcome.succeeded", receiptId, from),
    );
  }

  revoke({ receiptId }: Approval): Promise<unknown> {
    return this.#send<{ state: string }>("receipts.revoke", { receiptId }, ({ state }, from) =>
      this.#ledger.closed(receiptId, `receipt.${state}`, from),
    );
  }
}
