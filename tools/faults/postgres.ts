import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, closeSync, globSync, openSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { findBinaries, unprivilegedUser } from "@counterfoil/db/postgres";
import getPort from "get-port";
import pg from "pg";
import { until } from "./until.ts";

/** The path of Debian's libfaketime, which moves PostgreSQL's clock. Undefined if it is not installed. */
export const faketime: string | undefined = globSync("/usr/lib/*/faketime/libfaketime.so.1").sort()[0];

export interface Instance {
  files: string;
  port: number;
  child?: ChildProcess;
}

const isRunning = (child: ChildProcess | undefined): child is ChildProcess =>
  child?.exitCode === null && child.signalCode === null;

/** Manages a PostgreSQL cluster and its copies, on one fake clock. Each is a child process, so it can be killed. */
export class Postgres {
  readonly #dir: string;
  readonly #binaries: string;
  readonly #user: ReturnType<typeof unprivilegedUser>;
  readonly #password = crypto.randomUUID();
  readonly #instances: Instance[] = [];

  constructor(dir: string) {
    this.#dir = dir;
    // Resolve symbolic links, because a link on PATH may not have pg_basebackup and pg_dump beside it.
    this.#binaries = dirname(realpathSync(join(findBinaries(dir, undefined), "postgres")));
    this.#user = unprivilegedUser(dir);
    if (this.#user) chownSync(dir, this.#user.uid, this.#user.gid);
    this.setClock(0);
  }

  url(port: number, database = "gate"): string {
    return `postgres://harness:${this.#password}@127.0.0.1:${port}/${database}?sslmode=disable`;
  }

  async sql<Row extends object>({ port }: Instance, text: string, database?: string): Promise<Row[]> {
    const client = new pg.Client(this.url(port, database)).on("error", () => {});
    await client.connect();
    return (await client.query<Row>(text).finally(() => client.end())).rows;
  }

  run(program: string, ...args: string[]): Promise<unknown> {
    return promisify(execFile)(join(this.#binaries, program), args, { ...this.#user, cwd: this.#dir, env: {} });
  }

  setClock(offsetSeconds: number): void {
    const path = join(this.#dir, "clock");
    writeFileSync(`${path}.new`, `${offsetSeconds < 0 ? "" : "+"}${offsetSeconds}\n`);
    renameSync(`${path}.new`, path);
  }

  async create(): Promise<Instance> {
    const instance = await this.#reserve();
    writeFileSync(join(this.#dir, "password"), this.#password);
    const options = ["--username=harness", "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8"];
    await this.run("initdb", "-D", instance.files, "--locale=C", "--no-sync", ...options);
    await this.start(instance);
    await this.sql(instance, "create database gate", "postgres");
    return instance;
  }

  /** Copies the files of the server that is running at `port`. */
  async copy(port: number, ...options: string[]): Promise<Instance> {
    const instance = await this.#reserve();
    const { files } = instance;
    await this.run("pg_basebackup", "-d", this.url(port), "-D", files, "--checkpoint=fast", "--no-sync", ...options);
    return instance;
  }

  async copyStopped({ files }: Instance): Promise<Instance> {
    const instance = await this.#reserve();
    await promisify(execFile)("cp", ["-a", files, instance.files]);
    return instance;
  }

  async start(instance: Instance): Promise<void> {
    const env = {
      LD_PRELOAD: faketime,
      FAKETIME_TIMESTAMP_FILE: join(this.#dir, "clock"),
      FAKETIME_NO_CACHE: "1",
      FAKETIME_DONT_FAKE_MONOTONIC: "1",
      FAKETIME_DISABLE_SHM: "1",
      NO_FAKE_STAT: "1",
    };
    const args = ["-D", instance.files, "-p", String(instance.port), "-h", "127.0.0.1", "-k", ""];
    const log = openSync(join(this.#dir, "postgres.log"), "a");
    await until("PostgreSQL to start", () => {
      // Keep respawning: PostgreSQL refuses to start while a killed backend still holds the shared memory.
      if (!isRunning(instance.child))
        instance.child = spawn(join(this.#binaries, "postgres"), args, {
          ...this.#user,
          cwd: this.#dir,
          env,
          stdio: ["ignore", log, log],
        });
      return this.sql(instance, "select", "postgres");
    }).finally(() => closeSync(log));
  }

  /** SIGINT is an orderly stop, and SIGQUIT an immediate one. SIGKILL goes to each of its processes. */
  async stop({ child }: Instance, signal: "SIGINT" | "SIGQUIT" | "SIGKILL"): Promise<void> {
    if (!isRunning(child)) return;
    if (signal === "SIGKILL") {
      // Pause the postmaster first, so that it forks and reaps no children, and the listed pids cannot be reused.
      child.kill("SIGSTOP");
      const children = execFileSync("pgrep", ["-P", String(child.pid)], { encoding: "utf8" });
      for (const pid of children.trim().split("\n")) process.kill(Number(pid), signal);
    }
    child.kill(signal);
    await once(child, "exit");
  }

  async discard(instance: Instance): Promise<void> {
    await this.stop(instance, "SIGQUIT");
    rmSync(instance.files, { recursive: true, force: true });
  }

  async close(): Promise<void> {
    await Promise.all(this.#instances.map((instance) => this.stop(instance, "SIGQUIT")));
  }

  async #reserve(): Promise<Instance> {
    const port = await getPort({ host: "127.0.0.1" });
    const instance = { files: join(this.#dir, `files-${this.#instances.length}`), port };
    this.#instances.push(instance);
    return instance;
  }
}
