import type { Known } from "@counterfoil/core/policy";
import { desc, eq, sql } from "drizzle-orm";
import { selectMembers } from "../../gate/checks/members.ts";
import type { Queries } from "../../postgres/database.ts";
import { requests } from "../../schema/gate.ts";
import { tools } from "../../schema/tenancy.ts";
import { listKeys } from "../keys/view.ts";

/** How many recent requests' actors are read. They are used only for warnings, so a sample will do. */
const SAMPLE = 1000;

export const nameOfTool = sql<string>`split_part(${tools.id}, '@', 1)`;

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
