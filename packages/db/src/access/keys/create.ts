import { keyDefaults, sha256 } from "@counterfoil/core";
import { type Ability, abilities, type User } from "@counterfoil/core/gate";
import { readClock } from "../../gate/clock.ts";
import { type Operator, record } from "../../gate/record.ts";
import { type Store, transaction } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { newId, newSecret } from "../../postgres/ids.ts";
import { keys } from "../../schema/tenancy.ts";
import { requireTenant } from "../people/create-tenant.ts";
import { type KeyView, keyColumns } from "./view.ts";

export interface NewKey {
  name: string;
  abilities?: Ability[];
  actors?: string[];
  tools?: string[];
  expiresInDays?: number;
  callsPerMinute?: number;
  maxPending?: number;
}

/** The result holds the only copy of the secret, as `key`. */
export async function addKey(tx: Queries, by: User | Operator, wanted: NewKey): Promise<KeyView & { key: string }> {
  const key = `cfk_${newSecret()}`;
  const grant = {
    id: newId("key"),
    name: wanted.name,
    abilities: wanted.abilities ?? [...abilities],
    actors: wanted.actors ?? [wanted.name],
    tools: wanted.tools ?? ["*"],
    callsPerMinute: wanted.callsPerMinute ?? keyDefaults.callsPerMinute,
    maxPending: wanted.maxPending ?? keyDefaults.maxPending,
  };
  const { now: createdAt } = await readClock(tx, by.tenant);
  const expiresAt =
    wanted.expiresInDays === undefined ? undefined : new Date(createdAt.getTime() + wanted.expiresInDays * 86_400_000);
  const [created] = await tx
    .insert(keys)
    .values({ ...grant, tenant: by.tenant, secretDigest: sha256(key), hint: key.slice(-4), createdAt, expiresAt })
    .returning(keyColumns);
  await record(tx, by, { type: "key.created", detail: { ...grant, expiresAt: expiresAt?.toISOString() } });
  return { key, ...(created as KeyView) };
}

export function createKey(store: Store, by: User | Operator, wanted: NewKey): Promise<KeyView & { key: string }> {
  return transaction(store, async (tx) => {
    await requireTenant(tx, by.tenant);
    return addKey(tx, by, wanted);
  });
}
