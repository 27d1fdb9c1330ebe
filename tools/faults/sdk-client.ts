import { isDeepStrictEqual } from "node:util";
import { CounterfoilError, createGate, type GuardedTool } from "@counterfoil/sdk";
import pg from "pg";
import { type HttpClient, INPUT } from "./http-client.ts";
import type { Args, Ledger } from "./ledger.ts";
import type { Site } from "./site.ts";

type Kind = "notify" | "transfer";

/** A service with an SDK guard per server. "notify" is an external effect; "transfer" writes to the gate's database. */
export class SdkClient {
  readonly #ledger: Ledger;
  readonly #person: HttpClient;
  readonly #pools: pg.Pool[] = [];
  readonly #tools: Record<Kind, GuardedTool<Args, Args>>[];

  constructor(site: Site, ledger: Ledger, person: HttpClient) {
    this.#ledger = ledger;
    this.#person = person;
    this.#tools = site.replicas.map(({ front, back }) => {
      const gate = createGate({ url: `http://127.0.0.1:${front.port}`, key: site.key });
      const pool = new pg.Pool({ connectionString: site.postgres.url(back.port), max: 3 });
      this.#pools.push(pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {})));
      return {
        notify: gate.tool<Args, Args, Args>({
          name: "notify",
          input: INPUT,
          run(args, { receiptId }) {
            ledger.ran(receiptId);
            ledger.successes.add(receiptId);
            return args;
          },
        }),
        transfer: gate.databaseWrite<Args, Args, Promise<Args>, pg.PoolClient>({
          name: "transfer",
          input: INPUT,
          pool,
          write: (tx, args) => tx.query("insert into transfers values ($1)", [args.job]).then(() => args),
        }),
      };
    });
  }

  async register(): Promise<void> {
    for (const tools of this.#tools) for (const tool of Object.values(tools)) await tool.register();
  }

  /** Makes the same call through both servers at once. */
  async race(kind: Kind, args: Args): Promise<void> {
    const idempotencyKey = crypto.randomUUID();
    await Promise.all(this.#tools.map((tools) => this.#call(tools[kind], kind, args, idempotencyKey)));
  }

  async #call(tool: GuardedTool<Args, Args>, kind: Kind, args: Args, idempotencyKey: string): Promise<void> {
    const ledger = this.#ledger;
    const from = Date.now();
    try {
      const result = await tool(args, { idempotencyKey, waitMs: 500, onPending: (it) => this.#person.approve(it) });
      ledger.findings.count(`guard ${kind} ${result.status}`);
      if (result.status !== "ran") return;
      const { receiptId, value, reported } = result;
      if (kind === "transfer") ledger.ran(receiptId);
      ledger.expect(isDeepStrictEqual(value, args), "Exact", `${receiptId} ran with other arguments`);
      ledger.closed(receiptId, "receipt.consumed", from);
      if (reported) ledger.wrote("outcome.succeeded", receiptId, from);
    } catch (error) {
      // A transfer uses the application's own connection, so errors from the pg driver are expected there.
      if (kind === "notify" && !(error instanceof CounterfoilError)) throw error;
      ledger.failed(`guard ${kind} threw`, error instanceof CounterfoilError ? error.reason : "a database error");
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#pools.map((pool) => pool.end()));
  }
}
