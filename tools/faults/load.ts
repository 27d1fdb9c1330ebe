import { setTimeout as sleep } from "node:timers/promises";
import { HttpClient } from "./http-client.ts";
import type { Approval, Args, Ledger } from "./ledger.ts";
import { pick, type Random } from "./random.ts";
import { SdkClient } from "./sdk-client.ts";
import type { Site } from "./site.ts";

const CLIENTS = 12;
/** Batch clients supply most receipts cheaply. BATCH_SIZE is odd so that batches alternate between the servers. */
const BATCH_CLIENTS = 4;
const BATCH_SIZE = 41;
/** This timeout is shorter than an injected stall, so that a retry races with its own first attempt. */
const SHORT_TIMEOUT_MS = 250;

type Behaviour = (client: HttpClient, approval: Approval) => Promise<unknown>;

const changed = ({ args }: Approval): Args => ({ ...args, amount: args.amount + 1 });

/** What clients do with a receipt, each with its frequency in percent. */
const BEHAVIOURS: [number, Behaviour][] = [
  [70, (client, it) => client.consume(it)],
  [10, (client, it) => client.consumeAndReport(it)],
  [8, (client, it) => Promise.all([client.consume(it), client.consume(it), client.consume(it)])],
  [4, (client, it) => client.consume(it).then(() => client.consume(it))],
  [4, (client, it) => client.consume(it, changed(it)).then(() => client.consume(it))],
  [2, (client, it) => Promise.all([client.consume(it, changed(it)), client.consume(it)])],
  [2, (client, it) => Promise.all([client.revoke(it), client.consume(it)]).then(() => client.consume(it))],
];
const WEIGHTED = BEHAVIOURS.flatMap(([weight, behaviour]) => Array<Behaviour>(weight).fill(behaviour));

/** The clients that keep the gate busy through a round. */
export class Load {
  /** The client that faults use for their own calls. */
  readonly client: HttpClient;
  /** The pause between batches. It is raised during a fault, whose own calls would otherwise queue behind them. */
  batchPauseMs = 0;
  readonly #site: Site;
  readonly #ledger: Ledger;
  readonly #sdk: SdkClient;
  readonly #work: Promise<unknown>[] = [];
  readonly #approvals: Approval[] = [];
  #jobs = 0;
  #isStopped = false;

  constructor(site: Site, ledger: Ledger) {
    this.#site = site;
    this.#ledger = ledger;
    this.client = new HttpClient(site, ledger);
    this.#sdk = new SdkClient(site, ledger, this.client);
  }

  newArgs(risky = false): Args {
    return { job: this.#jobs++, amount: 100, risky };
  }

  async start(randomFor: (client: number) => Random): Promise<void> {
    await this.#site.sql("create table transfers (job integer)");
    await this.client.register();
    await this.#sdk.register();
    for (let index = 0; index < CLIENTS; index++) {
      const client = new HttpClient(this.#site, this.#ledger, index % 4 === 0 ? { timeoutMs: SHORT_TIMEOUT_MS } : {});
      this.#track(this.#keepBusy(client, randomFor(index)));
    }
    for (let index = 0; index < BATCH_CLIENTS; index++) this.#track(this.#sendBatches());
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    while (this.#work.length > 0) await this.#work.pop();
    await this.#sdk.close();
  }

  #track(work: Promise<unknown>): void {
    this.#work.push(
      work.catch((error: Error) => this.#ledger.expect(false, "Recovers", `A client threw ${error.stack}`)),
    );
  }

  async #sendBatches(): Promise<void> {
    const client = new HttpClient(this.#site, this.#ledger, { inBatches: true });
    while (!this.#isStopped) {
      const asked = await Promise.all(Array.from({ length: BATCH_SIZE }, () => client.obtain(this.newArgs())));
      const approvals = asked.filter((approval) => approval !== undefined);
      const answers = await Promise.all(approvals.map((approval) => client.consume(approval)));
      this.#approvals.push(...approvals);
      await sleep(answers.some((answer) => answer?.decision === "ALLOW") ? this.batchPauseMs : 300);
    }
  }

  async #keepBusy(client: HttpClient, random: Random): Promise<void> {
    while (!this.#isStopped) {
      const args = this.newArgs(random() < 0.05);
      const [roll, behaviour, chance] = [random(), pick(random, WEIGHTED), random()];
      if (roll < 0.03) {
        await this.#sdk.race(roll < 0.02 ? "notify" : "transfer", args);
      } else if (roll < 0.07) {
        const earlier = this.#approvals.at(-Math.ceil(chance * 500));
        if (earlier) await client.consume(earlier);
      } else {
        const isLate = roll < 0.09;
        const approval = await client.obtain(args, isLate ? 1 : undefined);
        if (!approval) await sleep(100);
        else if (isLate) this.#track(sleep(900 + chance * 200).then(() => client.consume(approval)));
        else await behaviour(client, approval).then(() => this.#approvals.push(approval));
      }
    }
  }
}
