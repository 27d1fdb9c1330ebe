import type { ToolDefinition } from "@counterfoil/core/tool";
import { and, eq } from "drizzle-orm";
import type { Queries } from "../database.ts";
import { tools } from "../schema/tenancy.ts";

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
