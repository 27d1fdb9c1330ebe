import type { Subject } from "@counterfoil/core/caller";
import type { Queries } from "../database.ts";

/** A glob as a LIKE pattern. */
const like = (glob: string): string => String.raw`replace(regexp_replace(${glob}, '[%_\\]', '\\\&', 'g'), '*', '%')`;

/**
 * A SQL condition over three SQL expressions: a freeze in force covers this action. Letter case is
 * ignored, because in an emergency a freeze that misses is worse than one that is too wide.
 */
export function isFrozenSql(tenant: string, actor: string, tool: string): string {
  return `exists (select from counterfoil.freezes f where f.tenant = ${tenant} and f.lifted_at is null
    and lower(${actor}::text collate "default") like lower(${like("f.actor")}) and lower(split_part(${tool}, '@', 1) collate "default") like lower(${like("f.tool")}))`;
}

export async function isFrozen(db: Queries, tenant: string, { actor, tool }: Subject): Promise<boolean> {
  const { rowCount } = await db.$client.query({
    name: "is_frozen",
    text: `select where ${isFrozenSql("$1", "$2", "$3")}`,
    values: [tenant, actor, tool],
  });
  return rowCount === 1;
}
