import { findFlaws, isJsonObject, type Path } from "@counterfoil/core/json";
import type { JSONRPCRequest } from "@modelcontextprotocol/server";
import { messageOf } from "./errors.ts";

const isPartOfAction = ([, field]: Path): boolean => field === undefined || field === "name" || field === "arguments";

/**
 * Says why a tool call must be refused if parsing would alter it (a duplicate key, a rounded number), since the approver
 * would not see what was sent. A relay gets only parsed messages, so its transport must check each request's text.
 */
export function findCallFlaw(text: string, { method, params }: JSONRPCRequest): string | undefined {
  if (method !== "tools/call") return undefined;
  if (isJsonObject(params?.arguments) && Object.hasOwn(params.arguments, "__proto__"))
    return "An argument named __proto__ cannot be passed on.";
  try {
    return findFlaws(text, true, isPartOfAction).get("params")?.message;
  } catch (error) {
    return messageOf(error);
  }
}
