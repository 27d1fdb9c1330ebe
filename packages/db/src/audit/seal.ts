import { Refusal } from "@counterfoil/core";
import { type Operator, record } from "../gate/record.ts";
import { transaction } from "../gate/store.ts";
import type { Queries } from "../postgres/database.ts";
import { type Checkpoint, keyFor, type LogSetting, latestNote, loadCheckpoint, saveCheckpoint } from "./checkpoint.ts";
import { ENTRY_SQL, LISTED_EVENTS } from "./entry.ts";
import { Tiles } from "./tiles.ts";

const BATCH_EVENTS = 8192;
const LOCK = "hashtext('counterfoil.seal'), hashtext($1)";

// Takes the oldest unsealed events, so that none is sealed ahead of one that committed before it began.
const TAKE = `
  with due as (
    select first_event, sum(cardinality(event_ids)) over (order by first_event) - cardinality(event_ids) as before
    from (select * from counterfoil.unsealed where tenant = $1 order by first_event limit ${BATCH_EVENTS}) oldest
  ),
  taken as (
    delete from counterfoil.unsealed
    where tenant = $1 and first_event <= (select max(first_event) from due where before < ${BATCH_EVENTS}) returning event_ids
  )
  select array_agg(id order by id)::text as ids from taken, unnest(event_ids) id`;

const HASH = `
  select string_agg(e.id::text, ',' order by place) as ids,
    encode(string_agg(sha256('\\x00'::bytea || convert_to(${ENTRY_SQL}, 'UTF8')), '' order by place), 'hex') as hashes
  from ${LISTED_EVENTS}`;

async function sealBatch(
  tx: Queries,
  setting: LogSetting,
  tenant: string,
): Promise<{ checkpoint: Checkpoint; isFull: boolean }> {
  const key = keyFor(setting, tenant);
  const checkpoint = await loadCheckpoint(tx, tenant, key);
  const [taken] = (await tx.$client.query<{ ids: string | null }>(TAKE, [tenant])).rows;
  const [found] = taken?.ids
    ? (await tx.$client.query<{ ids: string | null; hashes: string }>(HASH, [tenant, taken.ids])).rows
    : [];
  if (!found?.ids) return { checkpoint, isFull: false };

  // The stored tree must match the signed root. Otherwise anyone who can write to the database could rewrite history
  // and have it signed.
  const tiles = new Tiles(tx, tenant);
  if (!(await tiles.holdExactly(checkpoint)))
    throw new Refusal(
      "CONFLICT",
      `The stored tree of ${tenant} is not the one that was signed, so nothing more is sealed. Run: counterfoil audit check`,
    );
  const ids = found.ids.split(",");
  await tiles.append(checkpoint.size, found.hashes.match(/.{64}/g) ?? [], ids);
  await tiles.save();
  const size = checkpoint.size + ids.length;
  return {
    checkpoint: await saveCheckpoint(tx, tenant, { size, root: await tiles.hashOf([0, size]) }, key),
    isFull: ids.length >= BATCH_EVENTS,
  };
}

/** Adds one batch of events to the tree, unless another server is doing so. Returns whether more may be waiting. */
export function sealSome(setting: LogSetting, tenant: string): Promise<boolean> {
  return transaction(setting.store, async (tx) => {
    const { rowCount } = await tx.$client.query(`select where pg_try_advisory_xact_lock(${LOCK})`, [tenant]);
    return rowCount === 1 && (await sealBatch(tx, setting, tenant)).isFull;
  });
}

function withSealLock<Result>(
  { store }: LogSetting,
  tenant: string,
  work: (tx: Queries) => Promise<Result>,
): Promise<Result> {
  return transaction(store, (tx) =>
    tx.$client.query(`select pg_advisory_xact_lock(${LOCK})`, [tenant]).then(() => work(tx)),
  );
}

export async function sealAll(setting: LogSetting, tenant: string): Promise<Checkpoint> {
  for (;;) {
    const { checkpoint, isFull } = await withSealLock(setting, tenant, (tx) => sealBatch(tx, setting, tenant));
    if (!isFull) return checkpoint;
  }
}

/** Like `sealAll`, but a damaged tree gives its last checkpoint, not an error, so that the verifier can name the damage. */
export function sealIfSound(setting: LogSetting, tenant: string): Promise<Checkpoint> {
  return sealAll(setting, tenant).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return loadCheckpoint(setting.store, tenant, keyFor(setting, tenant));
  });
}

export async function tenantsToSeal(db: Queries): Promise<string[]> {
  const { rows } = await db.$client.query<{ slug: string }>(
    "select slug from counterfoil.tenants where exists (select from counterfoil.unsealed where tenant = slug offset 0)",
  );
  return rows.map(({ slug }) => slug);
}

/** For when the old key is lost: signs the tree as it is stored with the present key, and records that. */
export function rekey(setting: LogSetting, by: Operator): Promise<Checkpoint> {
  const { tenant } = by;
  return withSealLock(setting, tenant, async (tx) => {
    const { size = 0 } = (await latestNote(tx, tenant)) ?? {};
    await record(tx, by, { type: "log.rekeyed" });
    return saveCheckpoint(
      tx,
      tenant,
      { size, root: await new Tiles(tx, tenant).hashOf([0, size]) },
      keyFor(setting, tenant),
    );
  });
}
