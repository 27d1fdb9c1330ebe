import { createHash } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, readlinkSync, readSync, statSync } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { quote } from "@counterfoil/core/text";
import { Refusal, requireUtf8 } from "./errors.ts";

const MAX_ENTRIES = 100_000;
const CHUNK_BYTES = 1024 * 1024;

/** Lists each entry under `root` with its resolved path, following symlinks. A broken link has no path. */
async function listTree(root: string): Promise<[name: string, path: string | undefined][]> {
  // Iterating a Set visits the folders added meanwhile, each only once, so a symlink loop ends.
  const folders = new Set([root]);
  const listed: [string, string | undefined][] = [];
  for (const folder of folders) {
    const entries = await readdir(folder, { withFileTypes: true });
    if (listed.length + entries.length > MAX_ENTRIES) throw new Refusal("input", "It has over 100,000 entries.");
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = requireUtf8(join(folder, entry.name));
      const path = entry.isSymbolicLink() ? await realpath(name).catch(ignoreMissing) : name;
      if (path && (path === name ? entry : await stat(requireUtf8(path))).isDirectory()) folders.add(path);
      listed.push([name, path]);
    }
  }
  return listed;
}

/**
 * Computes SHA-256 digests, and caches each until the file's inode, size or timestamps change. It reads synchronously,
 * which is several times quicker for many small files.
 */
export class FileHasher {
  readonly #cache = new Map<string, string>();
  readonly #chunk = Buffer.allocUnsafe(CHUNK_BYTES);

  async hashFile(path: string): Promise<string> {
    using opened = new DisposableStack();
    // Without O_NONBLOCK, a FIFO that has just taken the file's place would hang this.
    const descriptor = opened.adopt(openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), closeSync);
    return await this.hashDescriptor(descriptor, path);
  }

  /** Hashes a whole open file without moving its read position. */
  async hashDescriptor(descriptor: number, name: string): Promise<string> {
    const stats = fstatSync(descriptor, { bigint: true });
    if (!stats.isFile()) throw new Refusal("changed", `${quote(name)} is no longer a file.`);
    const cacheKey = [stats.dev, stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join();
    const cached = this.#cache.get(cacheKey);
    if (cached) return cached;

    const hash = createHash("sha256");
    // Files under /proc claim to be empty, and some never end.
    const end = Number(stats.size) + CHUNK_BYTES;
    for (let position = 0; ;) {
      const length = readSync(descriptor, this.#chunk, 0, CHUNK_BYTES, position);
      if (length === 0) break;
      hash.update(this.#chunk.subarray(0, length));
      position += length;
      if (position > end) throw new Refusal("changed", `${quote(name)} keeps growing, so it has no digest.`);
      // Yielding to the event loop lets signal handlers run during a large file.
      await setImmediate();
    }
    const digest = hash.digest("hex");
    this.#cache.set(cacheKey, digest);
    return digest;
  }

  /** Covers the names, modes and contents of all that is under `root`, a resolved path. */
  async hashTree(root: string): Promise<string> {
    const hash = createHash("sha256");
    for (const [name, path] of await listTree(root)) {
      const stats = path === undefined ? undefined : statSync(path);
      // A link's own text is hashed too: archives and copies keep it, and a write follows even a broken link.
      const link = path !== name && readlinkSync(name, "hex");
      const contents = path && stats?.isFile() && (await this.hashFile(path));
      hash.update(JSON.stringify([name, link, path, stats?.mode, contents]));
    }
    return hash.digest("hex");
  }
}

/** A `catch` handler for paths that do not exist, as most arguments are not files. It rethrows any other error. */
export function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (!["ENOENT", "ENOTDIR", "ENAMETOOLONG", "ELOOP"].includes(error.code ?? "")) throw error;
}
