import { sha256 } from "#digest";
import { canonicalJson, type JsonObject } from "../json/value.ts";
import { limits } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { toolName } from "./tool-name.ts";

export type ToolDefinition = {
  inputSchema: JsonObject;
  description?: string;
  display?: JsonObject;
  /** MCP annotations such as `readOnlyHint`. The console shows them, but no decision depends on them. */
  annotations?: JsonObject;
};

const SUFFIX_LENGTH = 16;

/** The SHA-256 of a tool definition's canonical JSON, so the order of its keys does not matter. */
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

/** Returns a Refusal if the definition is too large, or the id's `@digest` suffix does not match it. */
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
