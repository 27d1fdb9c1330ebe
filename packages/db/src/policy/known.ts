import type { Known } from "@counterfoil/core/policy/warnings";
import type { ToolDefinition } from "@counterfoil/core/tool";
import { toolName } from "@counterfoil/core/tool-name";
import { desc, eq } from "drizzle-orm";
import type { Queries } from "../database.ts";
import { listKeys } from "../keys/view.ts";
import { selectMembers } from "../people/members.ts";
import { requests } from "../schema/gate.ts";
import { tools } from "../schema/tenancy.ts";

/** It feeds only warnings, so a sample will do. */
const SAMPLE = 1000;

export async function loadKnown(db: Queries, tenant: string): Promise<Known> {
  const members = await selectMembers(db, tenant);
  const registered = await db.select().from(tools).where(eq(tools.tenant, tenant)).limit(SAMPLE);
  const recent = await db
    .select({ actor: requests.actor })
    .from(requests)
    .where(eq(requests.tenant, tenant))
    .orderBy(desc(requests.id))
    .limit(SAMPLE);
  const keys = await listKeys(db, tenant);
  return {
    people: members.filter(({ active }) => active),
    tools: registered.map(({ id, definition }) => ({
      name: toolName(id),
      inputSchema: (JSON.parse(definition) as ToolDefinition).inputSchema,
    })),
    actors: [
      ...new Set([
        ...members.map(({ email }) => email),
        ...keys.map(({ name }) => name),
        ...recent.map(({ actor }) => actor),
      ]),
    ],
  };
}
