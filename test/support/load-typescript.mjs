// Vitest compiles the tests, but not the worker threads that the server starts from source.
import { isMainThread } from "node:worker_threads";

if (!isMainThread) (await import("tsx/esm/api")).register();
