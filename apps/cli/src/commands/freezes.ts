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
  return inTenant({ tenant }, async (store, by) => {
    const made = await freeze(store, by, wanted);
    printRows([rowOf(made)]);
    if (made.warning) console.error(`Warning: ${made.warning}`);
  });
}

export function freezeLift(id: string, options: InTenant): Promise<void> {
  return inTenant(options, async (store, by) => console.log(`Lifted ${(await liftFreeze(store, by, id.trim())).id}.`));
}

export function freezeList(options: InTenant): Promise<void> {
  return inTenant(options, async (store, { tenant }) => printRows((await listFreezes(store, tenant)).map(rowOf)));
}
