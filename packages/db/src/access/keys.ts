import { keyDefaults, Refusal, sha256 } from "@counterfoil/core";
import { type Ability, abilities, type User } from "@counterfoil/core/gate";
import { and, desc, eq, getTableColumns, inArray, isNull, type SQL } from "drizzle-orm";
import { now, readClock } from "../gate/clock.ts";
import { type Operator, record } from "../gate/record.ts";
import { type Store, transaction } from "../gate/store.ts";
import { touchTickets } from "../gate/tickets/close.ts";
import type { Queries } from "../postgres/database.ts";
import { newId, newSecret } from "../postgres/ids.ts";
import { keys } from "../schema/tenancy.ts";
import { requireTenant } from "./people/create-tenant.ts";

export type KeyView = Omit<typeof keys.$inferSelect, "tenant" | "secretDigest">;

const { tenant: _tenant, secretDigest: _digest, ...shown } = getTableColumns(keys);
const keyColumns = shown;

export function listKeys(db: Queries, tenant: string): Promise<KeyView[]> {
  return db.select(keyColumns).from(keys).where(eq(keys.tenant, tenant)).orderBy(desc(keys.id));
}

function keyById(tenant: string, id: string): SQL | undefined {
  return and(eq(keys.tenant, tenant), eq(keys.id, id));
}

async function lockKey(tx: Queries, tenant: string, id: string): Promise<KeyView> {
  const [key] = await tx.select(keyColumns).from(keys).where(keyById(tenant, id)).for("update");
  if (!key) throw new Refusal("NOT_FOUND", "There is no such key. Check its id.");
  return key;
}

/** Notes that these keys were just used. It runs in the background, since a write on each call would make a hot row. */
export async function noteKeysUsed(db: Queries, ids: string[]): Promise<void> {
  const live = db
    .select({ id: keys.id })
    .from(keys)
    .where(and(inArray(keys.id, ids), isNull(keys.revokedAt)))
    .for("update", { skipLocked: true });
  await db.update(keys).set({ lastUsedAt: now }).where(inArray(keys.id, live));
}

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
async function addKey(tx: Queries, by: User | Operator, wanted: NewKey): Promise<KeyView & { key: string }> {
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

const HOUR_MS = 3_600_000;

/** Issues a new secret with the same grant. The old one works for `overlapHours` more, at most. */
export function rotateKey(
  store: Store,
  by: User | Operator,
  { id, overlapHours, expiresInDays }: { id: string; overlapHours: number; expiresInDays?: number },
): Promise<KeyView & { key: string }> {
  return transaction(store, async (tx) => {
    tx.afterCommit = (db) => touchTickets(db, by.tenant);
    const old = await lockKey(tx, by.tenant, id);
    if (old.revokedAt || old.replacedBy)
      return new Refusal(
        "CONFLICT",
        `This key has been ${old.revokedAt ? "revoked" : "rotated"}. Create a new one, or rotate its successor.`,
      );
    // By default the new key gets the same lifetime as the old one had.
    const lifeDays = old.expiresAt ? (old.expiresAt.getTime() - old.createdAt.getTime()) / (24 * HOUR_MS) : undefined;
    const created = await addKey(tx, by, { ...old, expiresInDays: expiresInDays ?? lifeDays });

    const { now } = await readClock(tx, by.tenant);
    const expiresAt = new Date(
      Math.min(now.getTime() + overlapHours * HOUR_MS, old.expiresAt?.getTime() ?? Number.POSITIVE_INFINITY),
    );
    await tx.update(keys).set({ expiresAt, replacedBy: created.id }).where(keyById(by.tenant, id));
    await record(tx, by, { type: "key.rotated", detail: { id, name: old.name, expiresAt: expiresAt.toISOString() } });
    return created;
  });
}

export function revokeKey(store: Store, by: User | Operator, id: string): Promise<KeyView> {
  return transaction(store, async (tx) => {
    tx.afterCommit = (db) => touchTickets(db, by.tenant);
    const key = await lockKey(tx, by.tenant, id);
    // Also if it is revoked already: this may be the retry of a call that was never confirmed.
    tx.takesRightsAway = true;
    if (key.revokedAt) return key;
    const [revoked] = await tx.update(keys).set({ revokedAt: now }).where(keyById(by.tenant, id)).returning(keyColumns);
    await record(tx, by, { type: "key.revoked", detail: { id, name: key.name } });
    return revoked as KeyView;
  });
}
