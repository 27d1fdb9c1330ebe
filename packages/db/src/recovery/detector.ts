import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "@counterfoil/core";
import type { Rewind } from "@counterfoil/core/gate";
import type { QueryConfig } from "pg";
import { type Database, transaction, urgentShareOf, wholeOf } from "../postgres/database.ts";
import { untilRemembered, witnessOf } from "./acknowledge.ts";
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
 * A server that has been silent for two seconds is given up: it can consume nothing until it has joined again.
 * A heartbeat that was held up may arrive after later ones.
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
  onRewind?: (rewind: Rewind) => void;
  /** The data directory cannot be written to. The server carries on, with what it has in memory. */
  onDiskFault?: (error: unknown) => void;
}

/** The arguments of `counterfoil.may_serve`. */
export type ServerPass = [server: string | null, lastBeat: number];

const detectors = new WeakMap<Database, RollbackDetector>();

export function detectorOf(db: Database): RollbackDetector {
  return detectors.get(wholeOf(db)) ?? new RollbackDetector(wholeOf(db), {});
}

/** One server's part in proving that the database has not gone back in time. `docs/rewinds.md` has the rules. */
export class RollbackDetector {
  readonly #db: Database;
  readonly #setting: DetectorSetting;
  readonly #id = randomUUID();
  #memory: Memory | undefined;
  /** Receipts that callers have been told are closed, since the last heartbeat began. */
  readonly #closed: string[] = [];
  /** The run of PostgreSQL in which it has joined, until the other servers remember that. */
  #joiningIn: string | undefined;
  /** The run whose gate it has found closed, and since when. */
  #waiting: { run: string; since: number } | undefined;
  #hasFailed = false;
  #hasDiskFault = false;
  #isStopped = false;
  #saving: Promise<void> | undefined;
  #beating: Promise<void> | undefined;
  #ensuring: Promise<void> | undefined;

  /** It becomes the one for this pool. */
  constructor(db: Database, setting: DetectorSetting) {
    this.#db = urgentShareOf(db, "stop", "history check");
    this.#setting = setting;
    detectors.set(db, this);
    witnessOf(db).remember = async () => {
      await this.#beating?.catch(() => {});
      await this.#beat();
      await this.#beat();
      return true;
    };
  }

  get pass(): ServerPass {
    return [this.#memory && !this.#joiningIn ? this.#id : null, this.#memory?.beat ?? 0];
  }

  /** Call it between the commit and the reply. It cannot fail. */
  noteClosed(receiptId: string): void {
    this.#closed.push(receiptId);
  }

  /**
   * Resolves once this server may consume. Until the gate is open, the SQL that allows, proposes and decides does nothing.
   *
   * @param db The caller's share of the pool, so that callers cannot crowd out the heartbeat.
   */
  async ensure(db: Database): Promise<void> {
    if (await this.isServing(db)) return;
    this.#ensuring ??= this.#untilServing().finally(() => {
      this.#ensuring = undefined;
    });
    return this.#ensuring;
  }

  /** Whether it may consume right now. It throws if the database is out of reach. */
  async isServing(db: Database, timeoutMs?: number): Promise<boolean> {
    const query = { text: MAY_SERVE, values: this.pass, query_timeout: timeoutMs } as QueryConfig;
    return (await db.$client.query(query)).rowCount === 1;
  }

  /** Call it every `HEARTBEAT_MS`. */
  async poll(): Promise<void> {
    await this.#beat();
    // Not awaited: heartbeats must go on while it waits for the others. A failure is tried again at the next poll.
    if (this.#joiningIn) this.ensure(this.#db).catch(() => {});
  }

  /** A heartbeat or, if the database will not take one, a check of its history. */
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
    await Promise.allSettled([this.#ensuring, this.#beating]);
    await this.#saving;
    if (!this.#memory) return;
    await this.#sendHeartbeat(this.#memory, "stopped").catch(() => {});
    await this.#write({ ...this.#memory, closed: this.#closed }, { isFinal: true });
    if (this.#setting.isBuiltIn) await renewAnchor(this.#db, this.#setting).catch(() => {});
  }

  async #untilServing(): Promise<void> {
    for (const deadline = performance.now() + 3 * GRACE_MS; performance.now() < deadline; await sleep(RETRY_MS)) {
      await this.#beat();
      const run = this.#joiningIn;
      // Or this server could consume and die, and a database from before it joined would show no sign of it.
      if (run) await untilRemembered(this.#db, run);
      if (this.#joiningIn === run) this.#joiningIn = undefined;
      if (await this.isServing(this.#db, QUERY_TIMEOUT_MS)) return;
    }
    throw new Refusal("UNAVAILABLE", "The database's history has not been checked yet. Try again shortly.");
  }

  async #beatOrInspect(): Promise<void> {
    // A machine that is put back to a snapshot, memory and all, shows only by the connections that it drops.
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
    // Nobody else can be waiting for the built-in database when it has only just started, on a new port.
    const lastCallAfterMs = this.#setting.isBuiltIn && !memory ? 0 : GRACE_MS;
    const hasWaited = (run: string): boolean => {
      if (this.#waiting?.run !== run) this.#waiting = { run, since: performance.now() };
      return performance.now() - this.#waiting.since >= lastCallAfterMs;
    };
    const { run, rewind, joined, isNew, obsolete } = await transaction(this.#db, (tx) =>
      inspect(tx, this.#setting, { id: this.#id, memory, hasWaited }),
    );
    if (rewind) this.#setting.onRewind?.(rewind);
    if (joined) {
      if (isNew || this.#joiningIn) this.#joiningIn = run;
      this.#memory = joined;
      this.#closed.splice(0, closed.length);
      await this.#save(joined);
    }
    for (const path of obsolete) await rm(path, { recursive: true, force: true }).catch(this.#setting.onDiskFault);
  }

  async #save(memory: Memory): Promise<void> {
    if (this.#saving) return;
    this.#saving = this.#write(memory).finally(() => {
      this.#saving = undefined;
    });
    await Promise.race([this.#saving, sleep(DISK_TIMEOUT_MS, undefined, { ref: false })]);
  }

  async #write(memory: Memory, options?: { isFinal: boolean }): Promise<void> {
    const { dataDir, onDiskFault } = this.#setting;
    try {
      if (dataDir) await writeMemory(dataDir, memory, options);
      this.#hasDiskFault = false;
    } catch (error) {
      if (!this.#hasDiskFault) onDiskFault?.(error);
      this.#hasDiskFault = true;
    }
  }
}
