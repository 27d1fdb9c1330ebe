import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import workerpool, { type Pool } from "workerpool";

/**
 * Threads that start when first needed. The worker has the extension of `beside`, in the source tree and in the bundle alike.
 *
 * @param beside The URL of a module in the worker's folder.
 */
export function createThreads(worker: string, beside: string, maxWorkers: number): Pool {
  const path = fileURLToPath(new URL(worker + extname(beside), beside));
  return workerpool.pool(path, { maxWorkers, workerType: "thread" });
}
