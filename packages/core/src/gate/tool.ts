import { sha256 } from "#digest";
import { canonicalJson, type JsonObject } from "../json/value.ts";
import { limits } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { toolName } from "./tool-name.ts";

export type ToolDefinition = {
  inputSchema: JsonObject;
  description?: string;
  display?: JsonObject;
  /** What the tool says of itself, as MCP's `readOnlyHint` does. It is shown, and never acted on. */
  annotations?: JsonObject;
};

const SUFFIX_LENGTH = 16;

/** Equal for equal definitions, whatever the order of their keys. */
export function definitionDigest({ inputSchema, description, display, annotations }: ToolDefinition): string {
  return sha256(canonicalJson({ inputSchema, description, display, annotations } as JsonObject));
}

/**
 * An id that changes whenever the definition does.
 *
 * @example
 * versionedToolId("report.publish", { inputSchema: {} }); // "report.publish@" and 16 hex digits
 */
export function versionedToolId(name: string, definition: ToolDefinition): string {
  return `${name}@${definitionDigest(definition).slice(0, SUFFIX_LENGTH)}`;
}

/** Why this definition cannot be stored under this id, its schema aside. */
export function refuseDefinition(id: string, definition: ToolDefinition): Refusal | undefined {
  if (Buffer.byteLength(JSON.stringify(definition)) > limits.definitionBytes) {
    return new Refusal("LIMIT_EXCEEDED", `A tool's definition may take ${limits.definitionBytes} bytes. Shorten it.`);
  }
  const name = toolName(id);
  const expected = name === id ? id : versionedToolId(name, definition);
  if (id === expected) return undefined;
  return new Refusal(
    "SCHEMA_REJECTED",
    `The suffix of "${id}" is not this definition's digest. Register it as "${expected}".`,
  );
}
