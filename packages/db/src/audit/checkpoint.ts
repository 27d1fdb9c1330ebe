import { Refusal } from "@counterfoil/core";
import {
  type Head,
  openCheckpoint,
  rootOf,
  type SigningKey,
  signCheckpoint,
  signingKeyOf,
} from "@counterfoil/core/audit";
import { eq, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Store } from "../gate/store.ts";
import type { Queries } from "../postgres/database.ts";
import { checkpoints } from "../schema/audit.ts";

export interface LogSetting {
  store: Store;
  /** The secret from which each tenant's signing key is derived. It never reaches the database. */
  logSecret: string;
}

export interface Checkpoint extends Head {
  note: string;
}

const keys = new LRUCache<string, SigningKey>({ max: 1000 });

export function keyFor({ logSecret }: LogSetting, tenant: string): SigningKey {
  const name = `${tenant} ${logSecret}`;
  const key = keys.get(name) ?? signingKeyOf(logSecret, tenant);
  keys.set(name, key);
  return key;
}

export async function latestNote(db: Queries, tenant: string): Promise<{ note: string; size: number } | undefined> {
  const { note, size } = checkpoints;
  return (await db.select({ note, size }).from(checkpoints).where(eq(checkpoints.tenant, tenant)))[0];
}

/** The tenant's stored checkpoint, or that of the empty log if there is none yet. Throws unless `key` signed it. */
export async function loadCheckpoint(db: Queries, tenant: string, key: SigningKey): Promise<Checkpoint> {
  const { note = signCheckpoint({ size: 0, root: rootOf([]) }, key) } = (await latestNote(db, tenant)) ?? {};
  try {
    return { ...openCheckpoint(note, key), note };
  } catch (cause) {
    throw new Refusal(
      "CONFLICT",
      `The log of ${tenant} is not signed by this server's key. Check COUNTERFOIL_SECRET. If that was changed, set COUNTERFOIL_LOG_SECRET to the old one; if not, the database was tampered with.`,
      { cause },
    );
  }
}

/** Throws unless every tenant's checkpoint was signed with a key from this secret. */
export async function requireLogSecret(setting: LogSetting): Promise<void> {
  for (const { tenant } of await setting.store.select({ tenant: checkpoints.tenant }).from(checkpoints))
    await loadCheckpoint(setting.store, tenant, keyFor(setting, tenant));
}

export async function saveCheckpoint(tx: Queries, tenant: string, head: Head, key: SigningKey): Promise<Checkpoint> {
  const row = { size: head.size, note: signCheckpoint(head, key), signedAt: sql`now()` };
  await tx
    .insert(checkpoints)
    .values({ tenant, ...row })
    .onConflictDoUpdate({ target: checkpoints.tenant, set: row });
  return { ...head, note: row.note };
}
