import { type Ability, abilities, type User } from "@counterfoil/core/caller";
import { sha256 } from "@counterfoil/core/digest";
import { type Operator, record } from "../audit/record.ts";
import { now } from "../clock.ts";
import { type Database, transaction } from "../database.ts";
import { newId, newSecret } from "../ids.ts";
import { requireTenant } from "../people/create-tenant.ts";
import { keys } from "../schema/tenancy.ts";
import { type KeyView, keyColumns } from "./view.ts";

export interface NewKey {
  name: string;
  abilities?: Ability[];
  actors?: string[];
  tools?: string[];
}

/** The result holds the only copy of the secret, as `key`. */
export function createKey(db: Database, by: User | Operator, wanted: NewKey): Promise<KeyView & { key: string }> {
  const key = `cfk_${newSecret()}`;
  const grant = {
    id: newId("key"),
    name: wanted.name,
    abilities: wanted.abilities ?? [...abilities],
    actors: wanted.actors ?? [wanted.name],
    tools: wanted.tools ?? ["*"],
  };
  return transaction(db, async (tx) => {
    await requireTenant(tx, by.tenant);
    const [created] = await tx
      .insert(keys)
      .values({ ...grant, tenant: by.tenant, secretDigest: sha256(key), hint: key.slice(-4), createdAt: now })
      .returning(keyColumns);
    await record(tx, by, { type: "key.created", detail: grant });
    return { key, ...(created as KeyView) };
  });
}
