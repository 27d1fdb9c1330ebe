import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@counterfoil/core";
import type { Rewind } from "@counterfoil/core/gate";
import type { Detector, Heartbeat } from "../gate/store.ts";
import { type Database, type Queries, runTransaction } from "../postgres/database.ts";
import { untilRemembered } from "./acknowledge.ts";
import { rememberAsCommand } from "./command.ts";
import type { Site } from "./compare.ts";
import { inspect, renewAnchor } from "./inspect.ts";
import { type Memory, writeMemory } from "./memory.ts";

export const HEARTBEAT_MS = 250;
/** After a start of PostgreSQL, how long the other servers have to confirm its history. */
const GRACE_MS = 4000;
const RETRY_MS = 50;
const QUERY_TIMEOUT_MS = 2000;
/** How long a disk that has stalled may hold up a heartbeat. */
const DISK_TIMEOUT_MS = 500;

const MAY_SERVE = "select where counterfoil.may_serve($1, $2)";

/**
 * Counts this server's heartbeat, and marks any server that has been silent for two seconds as gone. That one can
 * consume nothing until it has joined again. `greatest` is for a delayed heartbeat that arrives after later ones.
 */
export const HEARTBEAT = `
  with beaten as (
    update counterfoil.servers set beat = greatest(beat, $2::bigint + 1), seen_at = clock_timestamp(), state = $3
    where id = $1 and state = 'running' and counterfoil.may_serve($1, $2) returning id
  ),
  given_up as (
    update counterfoil.servers set state = 'gone' where exists (select from beaten) and id in (
      select id from counterfoil.servers
      where state = 'running' and id <> $1 and abs(extract(epoch from clock_timestamp() - seen_at)) > 2
      for update skip locked)
  )
  select from beaten`;

export interface DetectorSetting extends Site {
  /** A server sends heartbeats, and may consume. An operator's command does neither. */
  role: "serve" | "command";
}

interface Events {
  rewind: [Rewind];
  /** The data directory cannot be written to. The server carries on, with what it has in memory. */
  diskFault: [error: unknown];
}

/** One server's part in proving that the database has not gone back in time. `docs/rewinds.md` has the rules. */
export class RollbackDetector extends EventEmitter<Events> implements Detector {
  readonly #db: Database;
  readonly #setting: DetectorSetting;
  readonly #id = randomUUID();
  #memory: Memory | undefined;
  /** Receipts that callers have been told are closed, since the last heartbeat began. */
  readonly #closed: string[] = [];
  /** The epoch in which this server has just joined. It is cleared once the other servers remember the join. */
  #joiningIn: string | undefined;
  /** The epoch that this server has found unchecked, and since when it has waited for the other servers to confirm it. */
  #waiting: { epoch: string; since: number } | undefined;
  #hasFailed = false;
  #hasDiskFault = false;
  #isStopped = false;
  #saving: Promise<void> | undefined;
  #beating: Promise<void> | undefined;
  #joining: Promise<void> | undefined;

  constructor(db: Database, setting: DetectorSetting) {
    super();
    this.#db = db;
    this.#setting = setting;
  }

  get heartbeat(): Heartbeat {
    return [this.#memory && !this.#joiningIn ? this.#id : null, this.#memory?.beat ?? 0];
  }

  noteClosed(receiptId: string): void {
    this.#closed.push(receiptId);
  }

  untilRemembered(db: Queries, epoch: string): Promise<void> {
    return untilRemembered(db, epoch, async () => {
      if (this.#setting.role === "command") return rememberAsCommand(db, this.#setting.dataDir);
      // A heartbeat that is under way may have begun before the commit.
      await this.#beating?.catch(() => {});
      await this.#beat();
      await this.#beat();
      return true;
    });
  }

  /** @param db The caller's share of the pool, so that callers cannot crowd out the heartbeat. */
  async untilServing(db: Queries): Promise<void> {
    if (await this.isServing(db)) return;
    this.#joining ??= this.#join().finally(() => {
      this.#joining = undefined;
    });
    return this.#joining;
  }

  /** Whether it may consume right now. It throws if the database is out of reach. */
  async isServing(db: Queries, timeoutMs?: number): Promise<boolean> {
    const query = { text: MAY_SERVE, values: this.heartbeat, query_timeout: timeoutMs };
    return (await db.$client.query(query)).rowCount === 1;
  }

  /** Call it every `HEARTBEAT_MS`. */
  async poll(): Promise<void> {
    await this.#beat();
    // Not awaited: heartbeats must go on while it waits for the others. A failure is tried again at the next poll.
    if (this.#joiningIn) this.untilServing(this.#db).catch(() => {});
  }

  /** Sends a heartbeat. If the database refuses it, compares the database with what is remembered. */
  async #beat(): Promise<void> {
    if (this.#isStopped) throw new Refusal("UNAVAILABLE", "This server is stopping. Try again.");
    this.#beating ??= this.#beatOrInspect().finally(() => {
      this.#beating = undefined;
    });
    return this.#beating;
  }

  /** Leaves the record of an orderly stop. Call it when no more calls are being answered. The database may be down already. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.allSettled([this.#joining, this.#beating]);
    await this.#saving;
    if (!this.#memory) return;
    await this.#sendHeartbeat(this.#memory, "stopped").catch(() => {});
    await this.#write({ ...this.#memory, closed: this.#closed }, { isFinal: true });
    if (this.#setting.isBuiltIn) await renewAnchor(this.#db, this.#setting).catch(() => {});
  }

  async #join(): Promise<void> {
    for (const deadline = performance.now() + 3 * GRACE_MS; performance.now() < deadline; await sleep(RETRY_MS)) {
      await this.#beat();
      const epoch = this.#joiningIn;
      // The others must remember the join first. Otherwise this server could consume and die, and a rollback to before
      // the join would leave no sign.
      if (epoch) await this.untilRemembered(this.#db, epoch);
      if (this.#joiningIn === epoch) this.#joiningIn = undefined;
      if (await this.isServing(this.#db, QUERY_TIMEOUT_MS)) return;
    }
    throw new Refusal("UNAVAILABLE", "The database's history has not been checked yet. Try again shortly.");
  }

  async #beatOrInspect(): Promise<void> {
    // After any failure, inspect in full: a database machine that was reverted to a snapshot shows only by its dropped
    // connections.
    const memory = this.#hasFailed ? undefined : this.#memory;
    this.#hasFailed = true;
    if (memory && (await this.#sendHeartbeat(memory, "running"))) await this.#save(memory);
    else await this.#inspect();
    this.#hasFailed = false;
  }

  async #sendHeartbeat(memory: Memory, state: "running" | "stopped"): Promise<boolean> {
    const covered = this.#closed.length;
    const query = { text: HEARTBEAT, values: [this.#id, memory.beat, state], query_timeout: QUERY_TIMEOUT_MS };
    if (!(await this.#db.$client.query(query)).rowCount) return false;
    memory.beat++;
    this.#closed.splice(0, covered);
    return true;
  }

  async #inspect(): Promise<void> {
    const closed = [...this.#closed];
    const memory = this.#memory && { ...this.#memory, closed };
    // The built-in database has just started on a new port, so there are no other servers to wait for.
    const lastCallAfterMs = this.#setting.isBuiltIn && !memory ? 0 : GRACE_MS;
    const hasWaited = (epoch: string): boolean => {
      if (this.#waiting?.epoch !== epoch) this.#waiting = { epoch, since: performance.now() };
      return performance.now() - this.#waiting.since >= lastCallAfterMs;
    };
    const { epoch, rewind, joined, isNew, obsolete } = await runTransaction(this.#db, (tx) =>
      inspect(tx, this.#setting, { id: this.#id, memory, hasWaited }),
    );
    if (rewind) this.emit("rewind", rewind);
    if (joined) {
      if (isNew || this.#joiningIn) this.#joiningIn = epoch;
      this.#memory = joined;
      this.#closed.splice(0, closed.length);
      await this.#save(joined);
    }
    for (const path of obsolete)
      await rm(path, { recursive: true, force: true }).catch((error) => this.emit("diskFault", error));
  }

  async #save(memory: Memory): Promise<void> {
    if (this.#saving) return;
    this.#saving = this.#write(memory).finally(() => {
      this.#saving = undefined;
    });
    await Promise.race([this.#saving, sleep(DISK_TIMEOUT_MS, undefined, { ref: false })]);
  }

  async #write(memory: Memory, options?: { isFinal: boolean }): Promise<void> {
    const { dataDir } = this.#setting;
    try {
      if (dataDir) await writeMemory(dataDir, memory, options);
      this.#hasDiskFault = false;
    } catch (error) {
      if (!this.#hasDiskFault) this.emit("diskFault", error);
      this.#hasDiskFault = true;
    }
  }
}
