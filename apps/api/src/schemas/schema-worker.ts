/** Checks that may be slow run here, on a thread of their own and against a deadline. */
import { createContext, Script } from "node:vm";
import { type ArgsCheck, compileSchema } from "@counterfoil/core/schema/compile";
import { LRUCache } from "lru-cache";
import workerpool from "workerpool";

export interface Job {
  schemaText: string;
  /** Left out to check the schema alone. */
  canonicalArgs?: string;
}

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

function check({ schemaText, canonicalArgs }: Job): string | undefined {
  try {
    const checkArgs = compiled.get(schemaText) ?? within(COMPILE_MS, () => compileSchema(JSON.parse(schemaText)));
    compiled.set(schemaText, checkArgs);
    if (canonicalArgs === undefined) return undefined;
    const args = JSON.parse(canonicalArgs);
    return within(CHECK_MS + Math.ceil(canonicalArgs.length / CHECK_BYTES_PER_MS), () => checkArgs(args));
  } catch (error) {
    const { code, name, message } = error as NodeJS.ErrnoException;
    if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT" && name !== "RangeError") return message;
    return "Checking against the tool's schema took too long. Look for a pattern that backtracks, or a $ref that loops.";
  }
}

workerpool.worker({ check });
