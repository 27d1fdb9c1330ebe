import { field } from "@counterfoil/core/gate";
import { type Freeze, freeze, liftFreeze, listFreezes } from "@counterfoil/db/access";
import { type InTenant, inTenant, parse, printRows } from "./operator.ts";

const rowOf = ({ id, tool, actor, createdAt, comment }: Freeze): string[] => [
  id,
  `tool ${tool}`,
  `actor ${actor}`,
  createdAt.toISOString(),
  comment ?? "",
];

export function freezeCreate({
  tenant,
  ...typed
}: InTenant & { tool?: string; actor?: string; comment?: string }): Promise<void> {
  const wanted = parse(field.newFreeze, typed);
  return inTenant({ tenant }, async (db, by) => {
    const made = await freeze(db, by, wanted);
    printRows([rowOf(made)]);
    if (made.warning) console.error(`Warning: ${made.warning}`);
  });
}

export function freezeLift(id: string, options: InTenant): Promise<void> {
  return inTenant(options, async (db, by) => console.log(`Lifted ${(await liftFreeze(db, by, id.trim())).id}.`));
}

export function freezeList(options: InTenant): Promise<void> {
  return inTenant(options, async (db, { tenant }) => printRows((await listFreezes(db, tenant)).map(rowOf)));
}
