import { type Hash, type Head, joinSubtrees, type Range, rootOf, subtreesOf } from "@counterfoil/core/audit";
import type { Queries } from "../postgres/database.ts";

export const TILE_WIDTH = 256;

interface Tile {
  level: number;
  index: number;
  hashes: Hash[];
  eventIds: string[];
}

const SAVE = `
  insert into counterfoil.tiles (tenant, level, index, hashes, event_ids, last_event)
  select $1, level, index, decode(hashes, 'hex'), ids::bigint[], (select max(id) from unnest(ids::bigint[]) id)
  from unnest($2::int[], $3::bigint[], $4::text[], $5::text[]) as t (level, index, hashes, ids)
  on conflict (tenant, level, index) do update set hashes = excluded.hashes, event_ids = excluded.event_ids, last_event = excluded.last_event`;

/** One tenant's Merkle tree, stored in rows of 256 hashes. Trust it only once its root matches a signed checkpoint. */
export class Tiles {
  readonly #db: Queries;
  readonly #tenant: string;
  readonly #loaded = new Map<string, Tile>();
  readonly #changed = new Set<Tile>();

  constructor(db: Queries, tenant: string) {
    this.#db = db;
    this.#tenant = tenant;
  }

  async hashOf(range: Range): Promise<Hash> {
    const subtrees: Hash[] = [];
    for (const [start, end] of subtreesOf(range)) {
      let [level, span] = [0, 1];
      while (span * TILE_WIDTH <= end - start) [level, span] = [level + 1, span * TILE_WIDTH];
      const [first, offset] = [start / span, (start / span) % TILE_WIDTH];
      const { hashes } = await this.#tile(level, (first - offset) / TILE_WIDTH);
      subtrees.push(rootOf(hashes.slice(offset, offset + (end - start) / span)));
    }
    return joinSubtrees(subtrees);
  }

  /** Whether the stored tree has exactly this size and root. */
  async holdExactly({ size, root }: Head): Promise<boolean> {
    const { hashes } = await this.#tile(0, Math.floor(size / TILE_WIDTH));
    return hashes.length === size % TILE_WIDTH && (await this.hashOf([0, size])) === root;
  }

  /** Appends hashes to a level that has `count` so far, overwriting anything that is stored beyond those. */
  async append(count: number, hashes: Hash[], eventIds: string[], level = 0): Promise<void> {
    const roots: Hash[] = [];
    for (let done = 0; done < hashes.length;) {
      const offset = (count + done) % TILE_WIDTH;
      const index = (count + done - offset) / TILE_WIDTH;
      const kept = offset > 0 ? await this.#tile(level, index) : { hashes: [], eventIds: [] };
      const end = done + TILE_WIDTH - offset;
      const tile = {
        ...{ level, index },
        hashes: [...kept.hashes.slice(0, offset), ...hashes.slice(done, end)],
        eventIds: [...kept.eventIds.slice(0, offset), ...eventIds.slice(done, end)],
      };
      this.#loaded.set(`${level} ${index}`, tile);
      this.#changed.add(tile);
      if (tile.hashes.length === TILE_WIDTH) roots.push(rootOf(tile.hashes));
      done = end;
    }
    if (roots.length > 0) await this.append(Math.floor(count / TILE_WIDTH), roots, [], level + 1);
  }

  async save(): Promise<void> {
    const tiles = [...this.#changed];
    await this.#db.$client.query(SAVE, [
      this.#tenant,
      tiles.map(({ level }) => level),
      tiles.map(({ index }) => index),
      tiles.map(({ hashes }) => hashes.join("")),
      tiles.map(({ eventIds }) => `{${eventIds}}`),
    ]);
  }

  async #tile(level: number, index: number): Promise<Tile> {
    const known = this.#loaded.get(`${level} ${index}`);
    if (known) return known;
    const { rows } = await this.#db.$client.query<{ hashes: string; eventIds: string[] }>(
      `select encode(hashes, 'hex') as hashes, event_ids as "eventIds" from counterfoil.tiles where tenant = $1 and level = $2 and index = $3`,
      [this.#tenant, level, index],
    );
    const tile = { level, index, hashes: rows[0]?.hashes.match(/.{64}/g) ?? [], eventIds: rows[0]?.eventIds ?? [] };
    this.#loaded.set(`${level} ${index}`, tile);
    return tile;
  }
}
