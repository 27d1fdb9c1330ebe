import { createHash } from "node:crypto";
import { constants } from "node:fs";
import { open, readdir, realpath, stat } from "node:fs/promises";
import { quote } from "@counterfoil/core/visible";
import { exact } from "./exact.ts";
import { Stop } from "./stop.ts";

const MAX_ENTRIES = 100_000;
const CHUNK_BYTES = 1024 * 1024;

/** SHA-256 digests. One instance reads a file again only if the system says that it has been touched. */
export class Digests {
  readonly #known = new Map<string, string>();

  async ofFile(path: string): Promise<string> {
    // Without O_NONBLOCK, a FIFO that has just taken the file's place would hang this.
    const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const stats = await file.stat({ bigint: true });
      if (!stats.isFile()) throw new Stop("changed", `${quote(path)} is no longer a file.`);
      const stamp = [stats.dev, stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join();
      const known = this.#known.get(stamp);
      if (known) return known;

      const hash = createHash("sha256");
      // Files under /proc claim to be empty, and some never end.
      const end = Number(stats.size) + CHUNK_BYTES;
      const stream = file.createReadStream({ end, highWaterMark: CHUNK_BYTES, autoClose: false });
      for await (const chunk of stream) hash.update(chunk);
      if (stream.bytesRead > end) throw new Stop("changed", `${quote(path)} keeps growing, so it has no digest.`);
      const digest = hash.digest("hex");
      this.#known.set(stamp, digest);
      return digest;
    } finally {
      await file.close();
    }
  }

  /** Covers the names, modes and contents of all that is under `root`, through links too. */
  async ofTree(root: string): Promise<string> {
    // A set visits what is added on the way, and each folder once, so a loop of links ends.
    const folders = new Set([root]);
    const entries: { name: string; path?: string; mode?: number; isFile?: boolean }[] = [];
    for (const folder of folders) {
      const names = (await readdir(folder)).sort();
      if (entries.length + names.length > MAX_ENTRIES)
        throw new Stop("input", `${quote(root)} has over 100,000 entries. Give --file the parts that matter.`);
      for (const name of names.map((name) => exact(`${folder}/${name}`))) {
        const path = await realpath(name).catch(unlessAbsent);
        const stats = path === undefined ? undefined : await stat(exact(path));
        if (path && stats?.isDirectory()) folders.add(path);
        entries.push({ name, path, mode: stats?.mode, isFile: stats?.isFile() });
      }
    }
    const hash = createHash("sha256");
    for (const { name, path, mode, isFile } of entries)
      hash.update(JSON.stringify([name, path, mode, path && isFile && (await this.ofFile(path))]));
    return hash.digest("hex");
  }
}

/** Most arguments name nothing. Any other error leaves that in doubt. */
export function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (!["ENOENT", "ENOTDIR", "ENAMETOOLONG", "ELOOP"].includes(error.code ?? "")) throw error;
}
