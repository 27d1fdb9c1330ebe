import { existsSync, lstatSync, mkdtempSync, readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { admitPostgres } from "./cluster.ts";

/**
 * Has `build` fill a temporary data directory, and moves what it made into `dataDir` only if it succeeds. So no
 * server can join a cluster that is half filled, and a failure removes nothing that was there before.
 *
 * @param dataDir An absolute path to a folder with no cluster. Its other files are visible to `build`.
 * @param build It must leave its PostgreSQL stopped.
 */
export async function stageDataDir<Result>(
  dataDir: string,
  build: (staging: string) => Promise<Result>,
): Promise<Result> {
  admitPostgres(dataDir);
  const existing = readdirSync(dataDir).filter((name) => name !== "postgres");
  const staging = mkdtempSync(join(dataDir, "staging-"));
  const moved: string[] = [];
  try {
    for (const name of existing) symlinkSync(join(dataDir, name), join(staging, name));
    const result = await build(staging);
    const made = readdirSync(staging).filter((name) => !lstatSync(join(staging, name)).isSymbolicLink());
    // The cluster goes last, because it is what marks a data directory as having data.
    for (const name of [...made.filter((name) => name !== "postgres"), "postgres"]) {
      if (existsSync(join(dataDir, name)))
        throw new Error(`Another Counterfoil has begun to use ${dataDir}. Name a new COUNTERFOIL_DATA_DIR.`);
      renameSync(join(staging, name), join(dataDir, name));
      moved.push(name);
    }
    return result;
  } catch (error) {
    for (const name of moved) renameSync(join(dataDir, name), join(staging, name));
    throw error;
  } finally {
    rmSync(staging, { recursive: true });
  }
}
