import { canonicalJson, formatPath, isJsonObject, type JsonObject, type Path } from "@counterfoil/core/json/value";
import { toLine } from "@counterfoil/core/visible";
import { CounterfoilError } from "./error.ts";
import type { InputSchema } from "./input-schema.ts";
import { snapshot } from "./snapshot.ts";

/** The first key that `input` has and `output` lacks, at any depth. */
function findDropped(input: unknown, output: unknown, path: Path): Path | undefined {
  if (!input || !output || typeof input !== "object" || typeof output !== "object") return undefined;
  const isList = Array.isArray(input);
  if (isList !== Array.isArray(output)) return undefined;
  for (const [key, value] of Object.entries(input)) {
    const here = [...path, isList ? Number(key) : key];
    if (Object.hasOwn(output, key)) {
      const dropped = findDropped(value, (output as JsonObject)[key], here);
      if (dropped) return dropped;
    } else if (!isList && value !== undefined) {
      return here;
    }
  }
  return undefined;
}

function rejected(path: Path, problem: string): CounterfoilError {
  return new CounterfoilError("SCHEMA_REJECTED", `${formatPath(path)}: ${toLine(problem)}`);
}

/**
 * Parses a call's input, once. The result, defaults included, is what is proposed, shown, consumed
 * and run. It is a private copy, so the caller's later edits cannot reach it.
 */
async function parseArgs(schema: InputSchema<unknown, unknown>, input: unknown): Promise<JsonObject> {
  // Plain JSON Schema is the server's to check.
  const validation = schema["~standard"]?.validate(input) ?? { value: input, issues: undefined };
  // Awaiting a ready result would let the caller's code run before the copy is taken.
  const result = validation instanceof Promise ? await validation : validation;
  if (result.issues) {
    const { path = [], message = "is not valid" } = result.issues[0] ?? {};
    const steps = path.map((step) => (typeof step === "object" ? step.key : step));
    throw rejected(["args", ...steps.map((step) => (typeof step === "number" ? step : String(step)))], message);
  }

  const args = snapshot(result.value, ["args"]);
  if (!isJsonObject(args)) throw rejected(["args"], "must be an object.");
  const dropped = findDropped(input, args, ["args"]);
  if (dropped)
    throw rejected(
      dropped,
      "the tool's input schema would drop it unseen. Remove it, or have the schema keep it under that name.",
    );
  return args;
}

export interface Parser {
  parse(input: unknown): Promise<JsonObject>;
  /** For arguments that were parsed elsewhere: the proposer may have had no SDK, or no good will. */
  recheck(stored: JsonObject): Promise<JsonObject>;
}

export function parserFor(schema: InputSchema<unknown, unknown>): Parser {
  return {
    parse: (input) => parseArgs(schema, input),
    async recheck(stored) {
      const approved = canonicalJson(stored);
      const args = await parseArgs(schema, stored);
      if (canonicalJson(args) === approved) return args;
      throw rejected(
        ["args"],
        "parsing them again would change what was approved. Use present() with the original input.",
      );
    },
  };
}
