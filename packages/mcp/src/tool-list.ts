/** Hosts refuse a whole list of tools for one irregular entry, so each is mended by itself, or else left out. */
import { sha256 } from "@counterfoil/core";
import { canonicalJson, isJsonObject, type Json, type JsonObject } from "@counterfoil/core/json";
import { isSpecType, type Tool } from "@modelcontextprotocol/client";
import { toPlain } from "./exact-json.ts";
import { resultOf } from "./reply.ts";
import { NoAnswer } from "./upstream/no-answer.ts";
import type { Upstream } from "./upstream/upstream.ts";

const LIST_TIMEOUT_MS = 60_000;
const MAX_PAGES = 1000;

/** Many servers write null for a field that they do not set. In `const` and `default`, null is a value. */
function withoutNulls(object: JsonObject): JsonObject {
  const isSet = ([key, value]: [string, Json]): boolean => value !== null || key === "const" || key === "default";
  return Object.fromEntries(Object.entries(object).filter(isSet));
}

/** Hosts require the root's `type`, and an object for each property. */
function mendInputSchema(given: Json | undefined): JsonObject {
  const schema = isJsonObject(given) ? withoutNulls(given) : {};
  schema.type ??= "object";
  if (!isJsonObject(schema.properties)) return schema;
  const asObject = (part: Json): Json => (part === true ? {} : part === false ? { not: {} } : part);
  const properties = Object.entries(schema.properties).map(([name, part]) => [name, asObject(part)]);
  return { ...schema, properties: Object.fromEntries(properties) };
}

function mend(listed: JsonObject): JsonObject {
  const tool: JsonObject = { ...withoutNulls(listed), inputSchema: mendInputSchema(listed.inputSchema) };
  for (const field of ["annotations", "execution", "outputSchema"])
    if (isJsonObject(tool[field])) tool[field] = withoutNulls(tool[field]);
  return tool;
}

/** The annotations that MCP defines. Others reach the host, but mean nothing to the gate. */
const HINTS = ["title", "readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"];

const digestOf = (value: object): string => sha256(canonicalJson(value as JsonObject));

export interface ListedTool {
  /** With ordinary numbers, for the relay to read. */
  tool: Tool;
  /** With the upstream's own digits and fields, for the host. */
  shown: JsonObject;
  /** What the gate is told. The tool's id covers annotations, so the title and the output schema are added to those. */
  definition: { description: string | undefined; input: Tool["inputSchema"]; annotations: object };
  digest: string;
}

/** Throws if the tool cannot be mended. */
function toListed(listed: JsonObject): ListedTool {
  const shown = mend(listed);
  const tool = toPlain(shown) as Tool;
  if (!isSpecType.Tool(tool)) throw new Error("Not a tool");
  const { title, description, inputSchema: input, outputSchema, annotations = {}, execution } = tool;
  const hints = Object.fromEntries(Object.entries(annotations).filter(([name]) => HINTS.includes(name)));
  const more = { ...(title && { title }), ...(outputSchema && { outputSchemaDigest: digestOf(outputSchema) }) };
  const definition = { description, input, annotations: { ...hints, ...more } };
  // The relay runs such a tool as a task itself, so to the host it is an ordinary one.
  if (execution?.taskSupport === "required") shown.execution = { taskSupport: "forbidden" };
  return { tool, shown, definition, digest: digestOf(definition) };
}

/** Reads every page of the upstream's tools. `onUnusable` gets the name of each that is left out. */
export async function listTools(upstream: Upstream, onUnusable: (name: string) => void): Promise<ListedTool[]> {
  if (!(await upstream.session()).client.getServerCapabilities()?.tools) return [];
  const signal = AbortSignal.timeout(LIST_TIMEOUT_MS);
  const all: ListedTool[] = [];
  const cursors = new Set<Json>();
  let params: JsonObject | undefined;
  while (cursors.size < MAX_PAGES) {
    const { tools, nextCursor } = resultOf(await upstream.request("tools/list", params, { signal }));
    for (const listed of Array.isArray(tools) ? tools.filter(isJsonObject) : []) {
      try {
        all.push(toListed(listed));
      } catch {
        onUnusable(typeof listed.name === "string" ? listed.name : "");
      }
    }
    if (!nextCursor || cursors.has(nextCursor)) return all;
    cursors.add(nextCursor);
    params = { cursor: nextCursor };
  }
  throw new NoAnswer("maybe taken", `its list of tools has more than ${MAX_PAGES} pages`);
}
