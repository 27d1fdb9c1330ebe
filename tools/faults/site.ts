import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { counterfoil, type Serving, scratchDir, serve, signIn } from "@counterfoil/sdk/testing";
import { call } from "./call.ts";
import { Link } from "./link.ts";
import { type Instance, Postgres } from "./postgres.ts";
import { until } from "./until.ts";

const TENANT = "acme";
const POLICY = "rules: [{ name: routine, when: risky == false, effect: allow }]";

export interface Replica {
  dataDir: string;
  /** `front` is the proxy from the clients to this server, and `back` the proxy from it to the database. */
  front: Link;
  back: Link;
  serving?: Serving;
}

/** Two API processes on one PostgreSQL, with a tenant, a key and a signed-in person. */
export class Site {
  readonly dir: string = scratchDir();
  readonly postgres: Postgres = new Postgres(this.dir);
  readonly replicas: Replica[] = [];
  /** Error log lines that stopped servers did not attribute to an outage. Each counts as a violation. */
  readonly bugs: string[] = [];
  readonly #secret = crypto.randomUUID();
  primary!: Instance;
  key = "";
  person: Record<string, string> = {};

  async open(): Promise<void> {
    this.primary = await this.postgres.create();
    for (const name of ["a", "b"]) {
      const [front, back] = [await Link.open(), await Link.open(this.primary.port)];
      this.replicas.push({ dataDir: join(this.dir, name), front, back });
    }
    const [first, second] = this.replicas as [Replica, Replica];
    const token = (await this.start(first)).setupLink?.split("#token=")[1];
    const account = { email: "approver@example.com", password: crypto.randomUUID() };
    await this.asAdmin("setup.complete", { token, tenant: TENANT, ...account });
    this.person = await signIn(this.#publicUrl, account.email, account.password);
    this.key = (await this.asAdmin<{ key: string }>("keys.create", { name: "worker" })).key;
    await this.asAdmin("policy.set", { source: POLICY });
    await this.start(second);
  }

  get #publicUrl(): string {
    return `http://127.0.0.1:${this.replicas[0]?.front.port}`;
  }

  #settings(port: number, dataDir: string): NodeJS.ProcessEnv {
    return {
      DATABASE_URL: this.postgres.url(port),
      COUNTERFOIL_DATA_DIR: dataDir,
      COUNTERFOIL_SECRET: this.#secret,
      COUNTERFOIL_PUBLIC_URL: this.#publicUrl,
    };
  }

  async start(replica: Replica): Promise<Serving> {
    replica.serving = await serve(this.#settings(replica.back.port, replica.dataDir));
    replica.front.target = Number(new URL(replica.serving.url).port);
    return replica.serving;
  }

  /** Stops a server, and collects its logs. SIGTERM is a clean shutdown, and SIGKILL a crash. */
  async kill(replica: Replica, signal: "SIGKILL" | "SIGTERM" = "SIGKILL"): Promise<void> {
    const { serving, front, dataDir } = replica;
    if (!serving) return;
    front.target = undefined;
    serving.child.kill(signal);
    await serving.exited;
    appendFileSync(`${dataDir}.log`, serving.output.stdout + serving.output.stderr);
    this.bugs.push(...serving.output.stderr.split("\n").filter((line) => /"level":[56]0.*"isOutage":false/.test(line)));
    replica.serving = undefined;
  }

  async killAll(signal?: "SIGTERM"): Promise<void> {
    await Promise.all(this.replicas.map((replica) => this.kill(replica, signal)));
  }

  async startAll(): Promise<void> {
    await Promise.all(this.replicas.filter(({ serving }) => !serving).map((replica) => this.start(replica)));
  }

  /** Deletes a server's data directory, as when a container with no volume is replaced. */
  wipe({ dataDir }: Replica): void {
    rmSync(dataDir, { recursive: true, force: true });
  }

  /** Cuts the servers' database connections, and sends new ones to `primary`, or drops them if it is undefined. */
  route(primary: Instance | undefined): void {
    this.primary = primary ?? this.primary;
    for (const { back } of this.replicas) {
      back.target = primary?.port;
      back.cut();
    }
  }

  sql<Row extends object>(text: string): Promise<Row[]> {
    return this.postgres.sql(this.primary, text);
  }

  /** Calls a procedure as the signed-in admin, retrying until it succeeds. */
  asAdmin<Data>(procedure: string, input: object, method?: "GET"): Promise<Data> {
    const { port } = (this.replicas[0] as Replica).front;
    return until(procedure, async () => {
      const { data, reason } = await call<Data>({ port, headers: this.person, procedure, input, method });
      if (reason) throw new Error(reason);
      return data;
    });
  }

  /** Runs a `counterfoil` command for the tenant. Returns an error message if it fails. */
  async runCli(...args: string[]): Promise<string | undefined> {
    const settings = this.#settings(this.primary.port, join(this.dir, "operator"));
    const { exited, output } = counterfoil([...args, "--tenant", TENANT], settings);
    return (await exited) === 0 ? undefined : `${args.join(" ")} failed: ${output.stderr.slice(0, 2000)}`;
  }

  async close(): Promise<void> {
    for (const replica of this.replicas) {
      await this.kill(replica);
      replica.front.close();
      replica.back.close();
    }
    await this.postgres.close();
  }
}
