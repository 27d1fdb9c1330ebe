import { limits } from "@counterfoil/core";
import { type Action, field, type Key, refuseScope, toAction } from "@counterfoil/core/gate";
import type { JsonObject } from "@counterfoil/core/json";
import { z } from "zod";

export const actionFields = {
  tool: field.toolId,
  args: field.jsonObject.describe("All that changes the effect."),
  actor: field.actor.optional().describe("On whose behalf it runs. Default: the key's name."),
  approvers: field
    .setOf(field.email)
    .meta({ type: "array", items: { type: "string" } })
    .optional()
    .describe("The addresses of those who may decide."),
};

/** Builds the action, and throws if it is outside the key's scope. The tenant always comes from the key. */
export function actionInScope(
  key: Key,
  { tool, args, actor = key.name }: { tool: string; args: JsonObject; actor?: string },
): Action {
  const refusal = refuseScope(key, { actor, tool });
  if (refusal) throw refusal;
  return toAction(key.tenant, actor, tool, args);
}

export const byId = z.strictObject({ id: field.recordId });

export const pageFields = {
  cursor: field.recordId.nullish(),
  limit: z.int().min(1).max(limits.listLength).default(50),
  /** Sent by tRPC's React client with every page. */
  direction: z.literal("forward").optional(),
};
