import type { ToolDefinition } from "@counterfoil/core/gate";
import { and, eq, gt, lt } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { tools } from "../../schema/tenancy.ts";

export async function findTool(
  db: Queries,
  tenant: string,
  id: string,
): Promise<{ definition: ToolDefinition; digest: string } | undefined> {
  const [tool] = await db
    .select()
    .from(tools)
    .where(and(eq(tools.tenant, tenant), eq(tools.id, id)));
  return tool && { definition: JSON.parse(tool.definition), digest: tool.digest };
}

/** The ids with a digest that a tool name has, with the descriptions and hints that tell them apart. */
export async function listVersions(
  db: Queries,
  tenant: string,
  name: string,
): Promise<{ tool: string; description?: string; display?: object }[]> {
  // All ids that begin with `name@`: they are compared byte by byte, and "A" is the character after "@".
  const rows = await db
    .select()
    .from(tools)
    .where(and(eq(tools.tenant, tenant), gt(tools.id, `${name}@`), lt(tools.id, `${name}A`)))
    .limit(1000);
  return rows.map(({ id, definition }) => {
    const { description, display }: ToolDefinition = JSON.parse(definition);
    return { tool: id, description, display };
  });
}
