import type { Ajv, ErrorObject } from "ajv";
import traverse from "json-schema-traverse";
import { toLine } from "../../text/visible.ts";
import { formatPath, isJsonObject, type Json, type JsonObject, keysOfPointer, type Path } from "../value.ts";
import { createMetaAjv, createToolAjv, type Dialect } from "./ajv.ts";
import { closeRoot } from "./closed-root.ts";
import { upgradeSchema } from "./older-forms.ts";

/** Validates arguments without changing them. Returns an error message, or undefined if they are valid. */
export type ArgsCheck = (args: JsonObject) => string | undefined;

// A placeholder base URI for resolving relative references. Nothing is ever fetched from it.
const ROOT_ID = "https://schema.invalid/tool";
const UNLISTED = "is not in the tool's schema. Remove it, or register a tool that lists it.";

const metaValidators: Partial<Record<Dialect, Ajv>> = {};

/** Removes or rewrites, in place, the keywords that Ajv treats differently from the standard. */
function forAjv(schema: JsonObject, dialect: Dialect): JsonObject {
  traverse(schema, { allKeys: true }, (node: JsonObject) => {
    if (node.$dynamicRef || node.$recursiveRef) throw new Error("$dynamicRef is not supported; use $ref");
    if (dialect === "draft-07") delete node.unevaluatedProperties;
    delete node.$schema;
    // With $async, Ajv answers with a promise, which is truthy whatever the arguments are.
    delete node.$async;
    if (node.nullable === false || (node.nullable === true && node.type === undefined)) delete node.nullable;
    // Ajv ignores a property named "__proto__", but applies a patternProperties entry that matches it.
    const proto = isJsonObject(node.properties) && Object.getOwnPropertyDescriptor(node.properties, "__proto__");
    if (proto) node.patternProperties = { ...(node.patternProperties as JsonObject), "^__proto__$": proto.value };
  });
  return schema;
}

function describe({ instancePath, params, message }: ErrorObject, name: string, value: Json): string {
  const path: Path[number][] = [name];
  let at: Json | undefined = value;
  for (const key of keysOfPointer(instancePath)) {
    path.push(Array.isArray(at) ? Number(key) : key);
    at = (at as JsonObject)[key];
  }
  const extra = params.additionalProperty ?? params.unevaluatedProperty;
  if (extra !== undefined) return `${formatPath([...path, extra])} ${UNLISTED}`;
  if (params.missingProperty !== undefined) return `${formatPath([...path, params.missingProperty])} is required.`;
  return `${formatPath(path)} ${toLine(String(message).slice(0, 500))}.`;
}

/**
 * Compiles a tool's JSON Schema, of any dialect from draft-04 on. By default it is 2020-12.
 *
 * @throws Error, with the cause in its message, when the schema cannot be used.
 * @example
 * compileSchema({ properties: { id: {} } })({ id: 7, owner: "bob" }); // "args.owner is not in …"
 */
export function compileSchema(inputSchema: JsonObject): ArgsCheck {
  const { schema: upgraded, dialect } = upgradeSchema(inputSchema);
  metaValidators[dialect] ??= createMetaAjv(dialect);
  const meta = metaValidators[dialect];
  if (!meta.validateSchema(upgraded)) {
    throw new Error(describe(meta.errors?.[0] as ErrorObject, "inputSchema", upgraded).slice(0, -1));
  }

  const ajv = createToolAjv(dialect);
  const declaredId = String(upgraded.$id ?? "").replace(/#.*/s, "");
  const $id = ajv.opts.uriResolver.resolve(ROOT_ID, declaredId);
  const schema = { ...forAjv(upgraded, dialect), $id };
  const open = ajv.compile(schema);
  const closed = closeRoot(ajv, schema, $id);
  const validate = closed ? ajv.compile(closed.schema) : open;

  return (args) => {
    const extra = closed && Object.keys(args).find((name) => !closed.mayAdmit(name));
    if (extra !== undefined) return `${formatPath(["args", extra])} ${UNLISTED}`;
    // Report the last error: under anyOf and oneOf, earlier ones are about branches the caller may not have meant.
    return validate(args) === true ? undefined : describe(validate.errors?.at(-1) as ErrorObject, "args", args);
  };
}
