import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { newSecret } from "../ids.ts";

/** The secret in `path`, generated on first use. Processes that race all read the same one. */
export function readOrCreateSecret(path: string, create: () => string = newSecret): string {
  if (!existsSync(path)) {
    const draft = `${path}.${process.pid}`;
    try {
      writeFileSync(draft, create(), { mode: 0o600, flush: true });
      // Unlike a rename, a hard link never replaces a file that another process has just made.
      linkSync(draft, path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    } finally {
      rmSync(draft, { force: true });
    }
  }
  return readFileSync(path, "utf8").trim();
}
