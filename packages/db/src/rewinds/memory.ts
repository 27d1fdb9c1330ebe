import {
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Head } from "@counterfoil/core/log/merkle";

/** More than can be on their way at once, so that the last to commit is among them. */
const SLOTS = 4096;
const SLOT_BYTES = 96;

export interface Recollection {
  /** How many losses the database had had. */
  losses: number;
  heads: [tenant: string, head: Head][];
  /** The receipts of the latest ALLOWs, which may be later than any checkpoint. */
  consumed: string[];
  /** The memory is itself a copy, and so may have been restored with the database. */
  isCopy: boolean;
}

const read = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");
const birthOf = (folder: string): string => String(statSync(join(folder, "anchor")).birthtimeMs);

/** What is remembered in `root` of this database, since it had this many losses. What came before has been dealt with. */
export function recall(root: string, id: string, losses: number): Recollection[] {
  mkdirSync(root, { recursive: true, mode: 0o700 });
  return readdirSync(root)
    .filter((name) => name.startsWith(`${id}.`) && Number(name.split(".")[1]) >= losses)
    .map((name) => {
      const folder = join(root, name);
      const born = read(join(folder, "born"));
      return {
        losses: Number(name.split(".")[1]),
        heads: JSON.parse(read(join(folder, "checkpoints.json")) || "[]"),
        consumed: read(join(folder, "consumed")).match(/rcp_[a-z0-9-]+_[0-9a-f]{32}/g) ?? [],
        isCopy: born !== "" && born !== birthOf(folder),
      };
    });
}

/** A server's own record, outside the database, of how far that had come. Each loss begins a new one. */
export class Memory {
  readonly #folder: string;
  readonly #ring: number;
  readonly #isAnchored: boolean;
  #next = 0;
  #saved = "";

  /** @param isAnchored It lies beside the database, and could be copied and put back with it. */
  constructor(root: string, id: string, losses: number, isAnchored: boolean) {
    this.#folder = join(root, `${id}.${losses}`);
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    this.#isAnchored = isAnchored;
    this.#anchor();
    this.#ring = openSync(join(this.#folder, "consumed"), constants.O_WRONLY | constants.O_CREAT);
  }

  /** Before the reply. One write to the page cache, which outlives this process. */
  noteConsumed(receiptId: string): void {
    writeSync(this.#ring, `${receiptId.padEnd(SLOT_BYTES - 1)}\n`, (this.#next++ % SLOTS) * SLOT_BYTES);
  }

  async noteHeads(heads: Recollection["heads"]): Promise<void> {
    const text = JSON.stringify(heads);
    if (text === this.#saved) return;
    const path = join(this.#folder, "checkpoints.json");
    await writeFile(`${path}.${process.pid}`, text, { flush: true });
    await rename(`${path}.${process.pid}`, path);
    this.#saved = text;
  }

  close(): void {
    closeSync(this.#ring);
    this.#anchor();
  }

  /** A new file at each start and stop, so that neither a copy nor an older folder written over this one has its time of birth. */
  #anchor(): void {
    if (!this.#isAnchored || !existsSync(this.#folder)) return;
    for (const name of ["born", "anchor"]) rmSync(join(this.#folder, name), { force: true });
    writeFileSync(join(this.#folder, "anchor"), "", { flush: true });
    writeFileSync(join(this.#folder, "born"), birthOf(this.#folder), { flush: true });
  }
}
