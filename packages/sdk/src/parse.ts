import {
  type ArgsCheck,
  canonicalJson,
  formatPath,
  isJsonObject,
  type JsonObject,
  type Path,
} from "@counterfoil/core/json";
import { toLine } from "@counterfoil/core/text";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { CounterfoilError } from "./error.ts";
import type { InputSchema } from "./input-schema.ts";
import { snapshot } from "./snapshot.ts";

type Validate = StandardSchemaV1["~standard"]["validate"];

/** Runs the server's JSON Schema check locally, so that no hook sees arguments that break the schema. */
function plainValidator(schema: JsonObject): Validate {
  let check: ArgsCheck | undefined;
  return async (value) => {
    check ??= (await import("./compile-schema.ts")).compileSchema(schema);
    const problem = isJsonObject(value) && check(value);
    if (problem) throw new CounterfoilError("SCHEMA_REJECTED", problem);
    return { value };
  };
}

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

/** Throws if parsing dropped a key, such as `dryRun`, since the action would then differ from what the caller meant. */
export function refuseDropped(input: unknown, args: unknown): void {
  const dropped = findDropped(input, args, ["args"]);
  if (dropped)
    throw rejected(
      dropped,
      "the tool's input schema would drop it unseen. Remove it, or have the schema keep it under that name.",
    );
}

/**
 * Parses a call's input, once. The result, defaults included, is what is proposed, shown, consumed
 * and run. It is a private copy, so the caller's later edits cannot reach it.
 */
async function parseArgs(validate: Validate, given: unknown): Promise<JsonObject> {
  // Copy first: a validator could take a Map for an empty object, or read the input after the caller changes it.
  const input = snapshot(given, ["args"]);
  const result = await validate(input);
  if (result.issues) {
    const { path = [], message = "is not valid" } = result.issues[0] ?? {};
    const steps = path.map((step) => (typeof step === "object" ? step.key : step));
    throw rejected(["args", ...steps.map((step) => (typeof step === "number" ? step : String(step)))], message);
  }

  const args = snapshot(result.value, ["args"]);
  if (!isJsonObject(args)) throw rejected(["args"], "must be an object.");
  refuseDropped(input, args);
  return args;
}

export interface Parser {
  parse(input: unknown): Promise<JsonObject>;
  /** Validates a request's stored arguments, since the proposer may have bypassed the SDK or be malicious. */
  recheck(stored: JsonObject): Promise<JsonObject>;
}

export function parserFor(schema: InputSchema<unknown, unknown>): Parser {
  const standard = schema["~standard"];
  const validate: Validate = standard ? (input) => standard.validate(input) : plainValidator(schema as JsonObject);
  return {
    parse: (input) => parseArgs(validate, input),
    async recheck(stored) {
      const approved = canonicalJson(stored);
      const args = await parseArgs(validate, stored);
      if (canonicalJson(args) === approved) return args;
      throw rejected(
        ["args"],
        "parsing them again would change what was approved. Use present() with the original input.",
      );
    },
  };
}
