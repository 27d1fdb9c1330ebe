import { type ToolDefinition, toolName } from "@counterfoil/core/gate";
import type { JsonObject } from "@counterfoil/core/json";
import { type Known, parsePolicy, type Rule, refuseMistakes, toolsOf, warningsFor } from "@counterfoil/core/policy";
import { and, desc, eq, sql } from "drizzle-orm";
import { selectMembers } from "../../gate/checks/members.ts";
import type { Queries } from "../../postgres/database.ts";
import { requests } from "../../schema/gate.ts";
import { tools } from "../../schema/tenancy.ts";
import { listKeys } from "../keys.ts";

/** How many recent requests' actors are read. They are used only for warnings, so a sample will do. */
const SAMPLE = 1000;

const nameOfTool = sql<string>`split_part(${tools.id}, '@', 1)`;

export async function loadKnown(db: Queries, tenant: string): Promise<Known> {
  const members = await selectMembers(db, tenant);
  const registered = await db
    .selectDistinct({ name: nameOfTool })
    .from(tools)
    .where(eq(tools.tenant, tenant))
    .orderBy(nameOfTool);
  const recent = await db
    .select({ actor: requests.actor })
    .from(requests)
    .where(eq(requests.tenant, tenant))
    .orderBy(desc(requests.id))
    .limit(SAMPLE);
  const keys = await listKeys(db, tenant);
  return {
    people: members.filter(({ active }) => active),
    tools: registered.map(({ name }) => name),
    actors: [
      ...new Set([
        ...members.map(({ email }) => email),
        ...keys.map(({ name }) => name),
        ...recent.map(({ actor }) => actor),
      ]),
    ],
  };
}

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
