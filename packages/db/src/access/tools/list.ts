import { claimsOf } from "@counterfoil/core/display";
import { type ToolDefinition, toolName } from "@counterfoil/core/gate";
import { parsePolicy } from "@counterfoil/core/policy";
import { compileGlob } from "@counterfoil/core/text";
import { and, eq, gt, sql } from "drizzle-orm";
import type { Queries } from "../../postgres/database.ts";
import { type Page, type PageQuery, toPage } from "../../postgres/page.ts";
import { passes } from "../../schema/access.ts";
import { tools } from "../../schema/tenancy.ts";
import { getPolicy } from "../policy/versions.ts";

export interface ToolRow {
  id: string;
  createdAt: Date;
  description: string | null;
  /** JSON text. */
  inputSchema: string;
  claims: string[];
  isLetThrough: boolean;
  /** The first rule that could match this tool. Rules are tried before `isLetThrough` is looked at. */
  rule: string | null;
}

/** @param search Any part of an id, in any letter case. */
export async function listTools(
  db: Queries,
  tenant: string,
  { cursor, limit, search }: PageQuery<string> & { search?: string },
): Promise<Page<ToolRow>> {
  const rows = await db
    .select({ id: tools.id, createdAt: tools.createdAt, text: tools.definition, pass: passes.tool })
    .from(tools)
    .leftJoin(passes, and(eq(passes.tenant, tenant), eq(passes.tool, tools.id)))
    .where(
      and(
        eq(tools.tenant, tenant),
        cursor ? gt(tools.id, cursor) : undefined,
        search ? sql`strpos(lower(${tools.id}), lower(${search})) > 0` : undefined,
      ),
    )
    .orderBy(tools.id)
    .limit(limit + 1);
  const rules = parsePolicy((await getPolicy(db, tenant)).source).map(({ name, tools = ["*"] }) => ({
    name,
    globs: tools.map(compileGlob),
  }));
  const items = rows.map(({ id, createdAt, text, pass }) => {
    const { description, inputSchema, annotations }: ToolDefinition = JSON.parse(text);
    const rule = rules.find(({ globs }) => globs.some((matches) => matches(toolName(id))))?.name ?? null;
    return {
      id,
      createdAt,
      description: description ?? null,
      inputSchema: JSON.stringify(inputSchema),
      claims: claimsOf(annotations),
      isLetThrough: pass !== null,
      rule,
    };
  });
  return toPage(items, limit);
}
