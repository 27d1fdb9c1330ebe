import { type ToolDefinition, toolName } from "@counterfoil/core/gate";
import type { JsonObject } from "@counterfoil/core/json";
import { parsePolicy, type Rule, refuseMistakes, toolsOf, warningsFor } from "@counterfoil/core/policy";
import { and, eq, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { tools } from "../../schema/tenancy.ts";
import { loadKnown, nameOfTool } from "./known.ts";

/**
 * Parses a draft policy, and checks it against the tenant's tools and people.
 *
 * @throws Refusal that names the first mistake.
 */
export async function checkDraft(
  db: Queries,
  tenant: string,
  source: string,
): Promise<{ rules: Rule[]; warnings: string[] }> {
  const rules = parsePolicy(source);
  const known = await loadKnown(db, tenant);
  const names = [...new Set(rules.flatMap((rule) => toolsOf(rule, known.tools)))];
  const versions = await db
    .select({ id: tools.id, definition: tools.definition })
    .from(tools)
    .where(and(eq(tools.tenant, tenant), sql`${nameOfTool} = any(${sql.param(names)})`));
  const schemas = new Map<string, JsonObject[]>(known.tools.map((name) => [name, []]));
  for (const { id, definition } of versions)
    schemas.get(toolName(id))?.push((JSON.parse(definition) as ToolDefinition).inputSchema);

  const refusal = refuseMistakes(rules, schemas);
  if (refusal) throw refusal;
  return { rules, warnings: warningsFor(rules, known) };
}
