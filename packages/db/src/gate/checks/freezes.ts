import type { Subject } from "@counterfoil/core/gate";
import type { Queries } from "../../postgres/database.ts";

export async function isFrozen(db: Queries, tenant: string, { actor, tool }: Subject): Promise<boolean> {
  const { rowCount } = await db.$client.query({
    text: "select where counterfoil.is_frozen($1, $2, $3)",
    values: [tenant, actor, tool],
  });
  return rowCount === 1;
}
