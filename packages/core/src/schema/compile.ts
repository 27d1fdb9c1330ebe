import type { Ajv, ErrorObject } from "ajv";
import traverse from "json-schema-traverse";
import { formatPath, isJsonObject, type Json, type JsonObject, type Path } from "../json/value.ts";
import { quote, toLine } from "../visible.ts";
import { createMetaAjv, createToolAjv, type Dialect } from "./ajv.ts";
import { listedNames } from "./closed-root.ts";

/** Says what is wrong with the arguments, or returns undefined. It never changes them. */
export type ArgsCheck = (args: JsonObject) => string | undefined;

// A made-up name that relative references resolve against. Nothing is ever fetched.
const ROOT_ID = "counterfoil://tool/schema";
const UNLISTED = "is not in the tool's schema. Remove it, or register a tool that lists it.";

const metaValidators: Partial<Record<Dialect, Ajv>> = {};

function dialectOf(declared: Json | undefined): Dialect {
  if (declared === undefined) return "2020-12";
  const name = /^https?:\/\/json-schema\.org\/(?:(draft-07)|draft\/(2020-12))\/schema#?$/.exec(String(declared));
  if (!name) throw new Error(`$schema is ${quote(String(declared))}; use JSON Schema 2020-12 or draft-07`);
  return (name[1] ?? name[2]) as Dialect;
}

/** A copy without what Ajv would read differently from the standard. */
function forAjv(schema: JsonObject): JsonObject {
  const copy: JsonObject = JSON.parse(JSON.stringify(schema));
  traverse(copy, (node: JsonObject) => {
    delete node.$schema;
    // With $async, Ajv answers with a promise, which is truthy whatever the arguments are.
    delete node.$async;
    if (node.type === undefined || node.nullable !== true) delete node.nullable;
    // Ajv skips a property of this name, but honours a pattern that matches it.
    const proto = isJsonObject(node.properties) && Object.getOwnPropertyDescriptor(node.properties, "__proto__");
    if (proto) node.patternProperties = { ...(node.patternProperties as JsonObject), "^__proto__$": proto.value };
  });
  return copy;
}

function describe({ instancePath, params, message }: ErrorObject, name: string, value: Json): string {
  const path: Path[number][] = [name];
  let at: Json | undefined = value;
  for (const step of instancePath.split("/").slice(1)) {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    path.push(Array.isArray(at) ? Number(key) : key);
    at = (at as JsonObject)[key];
  }
  const extra = params.additionalProperty ?? params.unevaluatedProperty;
  if (extra !== undefined) return `${formatPath([...path, extra])} ${UNLISTED}`;
  if (params.missingProperty !== undefined) return `${formatPath([...path, params.missingProperty])} is required.`;
  return `${formatPath(path)} ${toLine(String(message).slice(0, 500))}.`;
}

/**
 * Compiles a tool's JSON Schema: 2020-12, or draft-07 when it says so.
 *
 * @throws Error, with the cause in its message, when the schema cannot be used.
 * @example
 * compileSchema({ properties: { id: {} } })({ id: 7, owner: "bob" }); // "args.owner is not in …"
 */
export function compileSchema(inputSchema: JsonObject): ArgsCheck {
  const dialect = dialectOf(inputSchema.$schema);
  metaValidators[dialect] ??= createMetaAjv(dialect);
  const meta = metaValidators[dialect];
  const { $schema: _, ...undeclared } = inputSchema;
  if (!meta.validateSchema(undeclared)) {
    throw new Error(describe(meta.errors?.[0] as ErrorObject, "inputSchema", undeclared).slice(0, -1));
  }

  const schema = { $id: ROOT_ID, ...forAjv(inputSchema) };
  const ajv = createToolAjv(dialect);
  const validate = ajv.compile(schema);
  const isListed = listedNames(ajv, schema, ROOT_ID);

  return (args) => {
    const extra = isListed && Object.keys(args).find((name) => !isListed(name));
    if (extra !== undefined) return `${formatPath(["args", extra])} ${UNLISTED}`;
    // Under anyOf and oneOf, the earlier errors are about branches that the caller may not have meant.
    return validate(args) === true ? undefined : describe(validate.errors?.at(-1) as ErrorObject, "args", args);
  };
}
