/** Keyset paging: `cursor` is the id of the last item of the page before. */
export interface PageQuery<Cursor> {
  cursor?: Cursor | null;
  limit: number;
}

export interface Page<Item extends { id: unknown }> {
  items: Item[];
  nextCursor: Item["id"] | null;
}

/** `rows` was fetched with one row more than `limit`, which tells whether another page follows. */
export function toPage<Item extends { id: unknown }>(rows: Item[], limit: number): Page<Item> {
  const items = rows.slice(0, limit);
  return { items, nextCursor: rows.length > limit ? (items.at(-1) as Item).id : null };
}
