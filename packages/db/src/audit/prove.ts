import { consistencyPath, firstLine, type Hash, inclusionPath, type Range } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { type Operator, record } from "../gate/record.ts";
import { noSuchRequest } from "../gate/requests/view.ts";
import type { Queries } from "../postgres/database.ts";
import type { LogSetting } from "./checkpoint.ts";
import { isErased, isLarge, readLarge, readRows, toLines } from "./lines.ts";
import { sealAll } from "./seal.ts";
import { TILE_WIDTH, Tiles } from "./tiles.ts";

/** A key can cause any number of denials, so a proof holds only the first of them. */
const MAX_ATTEMPTS = 200;
const ATTEMPTS =
  "('consume.denied', 'consume.declined', 'consume.refused', 'transaction.begun', 'transaction.rolled_back', 'outcome.disputed')";

/** A request's events, and those that added the passkeys which signed for it, each with its place in the tree. */
const PLACES = `
  with wanted as (
    select id from counterfoil.events where tenant = $1 and request_id = $2 and type not in ${ATTEMPTS}
    union (select id from counterfoil.events where tenant = $1 and request_id = $2 and type in ${ATTEMPTS} order by id limit ${MAX_ATTEMPTS})
    union select e.id from counterfoil.decisions d
      join counterfoil.passkeys p on (p.tenant, p.id) = (d.tenant, d.passkey_id)
      join counterfoil.events e on e.tenant = p.tenant and e.at between p.created_at and p.created_at + interval '1 minute'
    where d.tenant = $1 and d.request_id = $2 and e.type = 'passkey.added' and e.detail ->> 'id' = p.id
  )
  select id, index::float8 from wanted, lateral (
    select index * ${TILE_WIDTH} + array_position(event_ids, wanted.id) - 1 as index from counterfoil.tiles
    where tenant = $1 and last_event >= wanted.id and wanted.id = any(event_ids) order by last_event limit 1) tile
  where index < $3 order by index`;

async function hashesOf(tiles: Tiles, path: Range[]): Promise<Hash[]> {
  const hashes: Hash[] = [];
  for (const range of path) hashes.push(await tiles.hashOf(range));
  return hashes;
}

/** The hashes which prove that the first `size` entries begin with the first `since`, unchanged (RFC 9162, 2.1.4). */
export function proveConsistency(db: Queries, tenant: string, since: number, size: number): Promise<Hash[]> {
  return hashesOf(new Tiles(db, tenant), since > size ? [] : consistencyPath(since, size));
}

/**
 * One request's entries, each with its inclusion proof, as a file that `verify` takes.
 *
 * @param since The size of an earlier checkpoint, to prove that the log continues it.
 */
export async function proveRequest(
  setting: LogSetting,
  by: User | Operator,
  requestId: string,
  since?: number,
  mayRetry = true,
): Promise<string> {
  const { store: db } = setting;
  const { tenant } = by;
  const { note, size } = await sealAll(setting, tenant);
  const { rows: places } = await db.$client.query<{ id: string; index: number }>(PLACES, [tenant, requestId, size]);
  if (places.length === 0) throw noSuchRequest();

  const tiles = new Tiles(db, tenant);
  const indexOf = new Map(places.map(({ id, index }) => [id, index]));
  let text = `${firstLine("proof", note)}\n`;
  const rows = await readRows(db, tenant, `{${[...indexOf.keys()]}}`);
  // If the request was erased after the checkpoint was made, start again, so that the proof holds the erasure's event.
  if (mayRetry && rows.some(isErased) && !rows.some(({ entry }) => entry.includes('"request.erased"')))
    return proveRequest(setting, by, requestId, since, false);
  await record(db, by, { type: "log.exported", detail: { id: requestId } });
  for (const row of rows) {
    const index = indexOf.get(row.id) as number;
    text += `${JSON.stringify(["included", index, await hashesOf(tiles, inclusionPath(index, size))])}\n`;
    text += toLines(isLarge(row) ? await readLarge(db, tenant, row) : row);
  }
  if (since !== undefined)
    text += `${JSON.stringify(["consistent", since, await proveConsistency(db, tenant, since, size)])}\n`;
  return `${text}${JSON.stringify(["checkpoint", note])}\n`;
}
