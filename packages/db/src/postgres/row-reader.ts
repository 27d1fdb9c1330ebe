import { type Column, is } from "drizzle-orm";
import { PgTimestamp } from "drizzle-orm/pg-core";

/** For SQL that is written by hand: `sql` selects these columns of `source` as one JSON array, and `read` turns that into a row. */
export function readerOf<Row>(
  columns: Record<keyof Row, Column>,
  source: string,
): { sql: string; read(values: unknown[]): Row } {
  const fields = Object.entries<Column>(columns).map(([field, column]) => ({
    field,
    name: column.name,
    decode: is(column, PgTimestamp)
      ? (value: unknown): unknown => new Date(value as string)
      : (value: unknown): unknown => column.mapFromDriverValue(value),
  }));
  return {
    sql: `json_build_array(${fields.map(({ name }) => `${source}.${name}`).join(", ")})`,
    read(values) {
      const row: Record<string, unknown> = {};
      for (const [place, { field, decode }] of fields.entries())
        row[field] = values[place] === null ? null : decode(values[place]);
      return row as Row;
    },
  };
}
