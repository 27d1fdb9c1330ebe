import { isJsonObject, type Json } from "@counterfoil/core/json";

const IS_PLAIN = /^(?!=\?base64\?.*\?=$)[!-~]([\t -~]*[!-~])?$/;

/**
 * In the 2026 revision, an argument whose schema has `x-mcp-header` is repeated in an HTTP header, and the server
 * refuses a call without it. The MCP SDK does not export its code for this.
 */
export function paramHeaders(schema: Json | undefined, value: Json | undefined): [name: string, value: string][] {
  if (!isJsonObject(schema) || value === undefined || value === null) return [];
  if (typeof value === "object") {
    const properties = isJsonObject(schema.properties) && isJsonObject(value) ? Object.entries(schema.properties) : [];
    return properties.flatMap(([name, part]) =>
      Object.hasOwn(value, name) ? paramHeaders(part, Reflect.get(value, name)) : [],
    );
  }
  const [name, text] = [schema["x-mcp-header"], String(value)];
  if (typeof name !== "string" || !/^[\w!#$%&'*+.^`|~-]+$/.test(name)) return [];
  return [[`Mcp-Param-${name}`, IS_PLAIN.test(text) ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`]];
}
