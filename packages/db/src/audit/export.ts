import { firstLine } from "@counterfoil/core/audit";
import type { Queries } from "../postgres/database.ts";
import type { LogSetting } from "./checkpoint.ts";
import { isErased, isLarge, type Row, readLarge, readRows, toLines } from "./lines.ts";
import { sealIfSound } from "./seal.ts";
import { TILE_WIDTH } from "./tiles.ts";

const BATCH = 4 * TILE_WIDTH;
/** How many batches are fetched ahead while one is written out. */
const AHEAD = 3;

/** The sealed hashes and event ids of the leaves from $2 up to $3. */
const LEAVES = `
  with part as (
    select index, hashes, event_ids, greatest($2 - index * ${TILE_WIDTH}, 0)::int as first, least($3 - index * ${TILE_WIDTH}, ${TILE_WIDTH})::int as last
    from counterfoil.tiles where tenant = $1 and level = 0 and index between $2::bigint / ${TILE_WIDTH} and ($3::bigint - 1) / ${TILE_WIDTH}
  )
  select coalesce(encode(string_agg(substring(hashes from first * 32 + 1 for (last - first) * 32), '' order by index), 'hex'), '') as hashes,
    concat('{', string_agg(nullif(array_to_string(event_ids[first + 1:last], ','), ''), ',' order by index), '}') as ids
  from part`;

async function readBatch(
  db: Queries,
  tenant: string,
  start: number,
  end: number,
): Promise<{ hashes: string; rows: Row[]; end: number }> {
  const [{ hashes = "", ids = "{}" } = {}] = (
    await db.$client.query<{ hashes: string; ids: string }>(LEAVES, [tenant, start, end])
  ).rows;
  return { hashes, rows: await readRows(db, tenant, ids), end };
}

/** A tenant's whole log, sealed first, as pieces of an export's text. It checks nothing: that is for `verify`. */
export async function* exportLog(
  setting: LogSetting,
  tenant: string,
  onProgress?: (done: number, total: number) => void,
): AsyncGenerator<string> {
  const { store: db } = setting;
  let checkpoint = await sealIfSound(setting, tenant);
  yield `${firstLine("log", checkpoint.note)}\n`;

  for (let next = 0; ;) {
    let sawErasure = false;
    const reading: ReturnType<typeof readBatch>[] = [];
    while (next < checkpoint.size || reading.length > 0) {
      while (next < checkpoint.size && reading.length < AHEAD) {
        const end = Math.min(next + BATCH, checkpoint.size);
        const batch = readBatch(db, tenant, next, end);
        // Avoids an unhandled rejection. The error is still thrown when the batch is awaited.
        batch.catch(() => {});
        reading.push(batch);
        next = end;
      }
      const { hashes, rows, end } = await (reading.shift() as ReturnType<typeof readBatch>);
      let text = `["hashes","${hashes}"]\n`;
      for (const listed of rows) {
        const row = isLarge(listed) ? await readLarge(db, tenant, listed) : listed;
        sawErasure ||= isErased(row);
        text += toLines(row);
        if (row === listed) continue;
        yield text;
        text = "";
      }
      yield text;
      onProgress?.(end, checkpoint.size);
    }
    // A request may have been erased after the checkpoint was made. Seal again and go on, so that the file holds the
    // erasure's event.
    if (!sawErasure) break;
    checkpoint = await sealIfSound(setting, tenant);
  }
  yield `${JSON.stringify(["checkpoint", checkpoint.note])}\n`;
}
