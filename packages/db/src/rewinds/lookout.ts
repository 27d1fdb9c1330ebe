import { setTimeout as sleep } from "node:timers/promises";
import { readCheckpoint } from "@counterfoil/core/log/checkpoint";
import type { Head } from "@counterfoil/core/log/merkle";
import { type Database, wholeOf } from "../database.ts";
import { continues, inspect, type Rewind } from "./inspect.ts";
import { Memory, recall } from "./memory.ts";

/** After a start of Postgres, how long the other servers have to say what they remember. */
const GRACE_MS = 2000;

export interface LookoutSetting {
  /** Where this server remembers how far the database had come. */
  memoryDir?: string;
  /** Other servers may use the database. If not, it is the built-in one, and lies beside the memory. */
  isShared?: boolean;
  onRewind?: (rewind: Rewind) => void;
}

const STATE = `select counterfoil.run() as run, counterfoil.is_checked() as "isOpen", (select losses from counterfoil.lineage) as losses`;
const HEADS = `select counterfoil.run() as run, tenant, note from counterfoil.checkpoints order by tenant`;

const lookouts = new WeakMap<Database, Lookout>();

export function lookoutOf(db: Database): Lookout {
  return lookouts.get(wholeOf(db)) ?? new Lookout(wholeOf(db), {});
}

/** Opens the gate for each run of Postgres, once it has seen that the database has not gone back in time. */
export class Lookout {
  readonly #db: Database;
  readonly #setting: LookoutSetting;
  #checked:
    | { id: string; run: string; losses: number; memory: Memory | undefined; heads: Map<string, Head> }
    | undefined;
  #checking: Promise<void> | undefined;

  /** It becomes the one for this pool. */
  constructor(db: Database, setting: LookoutSetting) {
    this.#db = db;
    this.#setting = setting;
    lookouts.set(db, this);
  }

  /** Resolves once the gate is open. The SQL that allows, proposes and decides does nothing until then. */
  async ensure(): Promise<void> {
    const {
      rows: [state],
    } = await this.#db.$client
      .query<{ run: string; isOpen: boolean; losses: number }>(STATE)
      .catch((error: unknown) => {
        // A machine that is put back to a snapshot keeps its run, and shows only by the connections that it drops.
        if (this.#checked) this.#checked.run = "";
        throw error;
      });
    if (!state?.isOpen || state.run !== this.#checked?.run || state.losses !== this.#checked.losses)
      await this.#check();
  }

  /** The run that this server has itself checked. It allows nothing in another, whoever has opened the gate. */
  get run(): string {
    return this.#checked?.run ?? "";
  }

  noteConsumed(receiptId: string): void {
    this.#checked?.memory?.noteConsumed(receiptId);
  }

  /** Remembers each tenant's latest checkpoint. It never takes one from a run that it has not checked, nor one that does not continue the last. */
  async remember(): Promise<void> {
    const checked = this.#checked;
    if (!checked?.memory) return;
    const { rows } = await this.#db.$client.query<Record<"run" | "tenant" | "note", string>>(HEADS);
    if (rows.some(({ run }) => run !== checked.run)) return;
    for (const { tenant, note } of rows) {
      const { size, root } = readCheckpoint(note);
      const known = checked.heads.get(tenant);
      if (known && known.root !== root && !(await continues(this.#db, tenant, known))) return this.#check();
      checked.heads.set(tenant, { size, root });
    }
    await checked.memory.noteHeads([...checked.heads]);
  }

  close(): void {
    this.#checked?.memory?.close();
    this.#checked = undefined;
  }

  #check(): Promise<void> {
    this.#checking ??= this.#inspectAndOpen().finally(() => {
      this.#checking = undefined;
    });
    return this.#checking;
  }

  async #inspectAndOpen(): Promise<void> {
    const { memoryDir, isShared = false, onRewind } = this.#setting;
    const { id, losses, run, isOpen, rewind } = await inspect(this.#db, (...since) =>
      (memoryDir ? recall(memoryDir, ...since) : []).map((found) => ({ ...found, isCopy: found.isCopy && !isShared })),
    );
    if (rewind) onRewind?.(rewind);
    if (this.#checked?.id === id && this.#checked.losses === losses) {
      this.#checked = { ...this.#checked, run };
    } else {
      const memory = memoryDir ? new Memory(memoryDir, id, losses, !isShared) : undefined;
      this.close();
      this.#checked = { id, run, losses, memory, heads: new Map() };
    }
    if (isOpen) return;
    if (isShared) await sleep(GRACE_MS);
    await this.#db.$client.query("update counterfoil.lineage set run = $1 where counterfoil.run() = $1", [run]);
  }
}
