import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { customType, pgSchema, timestamp } from "drizzle-orm/pg-core";

/** Everything lives in one Postgres schema, so that it can share an application's database. */
export const counterfoil = pgSchema("counterfoil");

/** An identifier, compared and sorted byte by byte whatever the database's locale. */
export const name = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

/** JSON in a text column. Unlike jsonb and plain text, that can hold U+0000. */
export const jsonText = customType<{ data: unknown; driverData: string }>({
  dataType: () => "text",
  toDriver: (value) => JSON.stringify(value),
  fromDriver: (value) => JSON.parse(value),
});

/** Free text, stored as a JSON string. */
export const freeText = jsonText as ReturnType<typeof customType<{ data: string; driverData: string }>>;

export const time = (column: string): ReturnType<typeof timestamp<string, "date">> =>
  timestamp(column, { withTimezone: true, precision: 3 });

export function isOneOf(column: SQLWrapper, values: readonly string[]): SQL {
  return sql`${column} in (${sql.raw(values.map((value) => `'${value}'`).join(", "))})`;
}
