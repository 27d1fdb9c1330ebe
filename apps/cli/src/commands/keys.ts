import { field } from "@counterfoil/core/gate";
import { createKey, type KeyView, listKeys, revokeKey, rotateKey } from "@counterfoil/db/access";
import { type InTenant, inTenant, parse, printRows, toList } from "./operator.ts";

interface KeyOptions extends InTenant {
  expiresInDays?: number;
  json?: true;
}

function printSecret(created: KeyView & { key: string }, { json }: KeyOptions): void {
  if (!json)
    console.error(`Created the key "${created.name}", with the id ${created.id}. Copy it now: it is not shown again.`);
  console.log(json ? JSON.stringify(created) : created.key);
}

function rowOf({ id, name, hint, actors, tools, abilities, revokedAt, expiresAt, lastUsedAt }: KeyView): string[] {
  const end = revokedAt ? "revoked" : expiresAt ? `until ${expiresAt.toISOString()}` : "no expiry";
  return [
    id,
    name,
    `cfk_…${hint}`,
    `actors ${actors}`,
    `tools ${tools}`,
    `can ${abilities}`,
    end,
    lastUsedAt ? `used ${lastUsedAt.toISOString()}` : "never used",
  ];
}

export function keyCreate(
  options: KeyOptions & {
    name: string;
    actor?: string[];
    tool?: string[];
    can?: string[];
    callsPerMinute?: number;
    maxPending?: number;
  },
): Promise<void> {
  const { name, expiresInDays, callsPerMinute, maxPending } = options;
  const lists = { actors: toList(options.actor), tools: toList(options.tool), abilities: toList(options.can) };
  const wanted = parse(field.newKey, { name, expiresInDays, callsPerMinute, maxPending, ...lists });
  return inTenant(options, async (store, by) => printSecret(await createKey(store, by, wanted), options));
}

export function keyRotate(id: string, options: KeyOptions & { overlapHours?: number }): Promise<void> {
  const rotation = parse(field.keyRotation, {
    id,
    overlapHours: options.overlapHours,
    expiresInDays: options.expiresInDays,
  });
  return inTenant(options, async (store, by) => printSecret(await rotateKey(store, by, rotation), options));
}

export function keyRevoke(id: string, options: InTenant): Promise<void> {
  return inTenant(options, async (store, by) => printRows([rowOf(await revokeKey(store, by, id.trim()))]));
}

export function keyList(options: InTenant): Promise<void> {
  return inTenant(options, async (store, { tenant }) => printRows((await listKeys(store, tenant)).map(rowOf)));
}
