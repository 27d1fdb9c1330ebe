/** Checks that may be slow run here, on a thread of their own and against a deadline. */
import { createContext, Script } from "node:vm";
import { type ArgsCheck, compileSchema } from "@counterfoil/core/json";
import { LRUCache } from "lru-cache";
import workerpool from "workerpool";

const COMPILE_MS = 5000;
const CHECK_MS = 500;
const CHECK_BYTES_PER_MS = 1000;

const compiled = new LRUCache<string, ArgsCheck>({
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: (_, text) => text.length,
});
const context = createContext();
const script = new Script("work()");

/** `vm` is here only for its time-out, which can interrupt a regular expression. */
function within<Result>(timeout: number, work: () => Result): Result {
  context.work = work;
  return script.runInContext(context, { timeout });
}

function describe(error: unknown): string {
  const { code, name, message } = error as NodeJS.ErrnoException;
  if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT" && name !== "RangeError") return message;
  return "Checking against the tool's schema took too long. Look for a pattern that backtracks, or a $ref that loops.";
}

/**
 * Returns what is wrong with each of these canonical arguments, or with the schema if there are none. The whole group
 * gets one check's time limit, so there may be fewer results than arguments, but always at least one.
 */
function check(schemaText: string, all: string[]): (string | undefined)[] {
  const problems: (string | undefined)[] = [];
  try {
    const checkArgs = compiled.get(schemaText) ?? within(COMPILE_MS, () => compileSchema(JSON.parse(schemaText)));
    compiled.set(schemaText, checkArgs);
    if (all[0] === undefined) return [undefined];
    const parsed = all.map((text) => JSON.parse(text));
    within(CHECK_MS + Math.ceil(all[0].length / CHECK_BYTES_PER_MS), () => {
      for (const args of parsed) problems.push(checkArgs(args));
    });
  } catch (error) {
    if (problems.length === 0) return [describe(error)];
  }
  return problems;
}

workerpool.worker({ check });
