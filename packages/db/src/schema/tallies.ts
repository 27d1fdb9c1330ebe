import { jsonb, primaryKey } from "drizzle-orm/pg-core";
import { counterfoil, name, time } from "./columns.ts";

/** Counts of the events of each past quarter of an hour that had any. If emptied, it is filled again from the events. */
export const tallies = counterfoil.table(
  "tallies",
  {
    tenant: name("tenant").notNull(),
    startsAt: time("starts_at").notNull(),
    counts: jsonb("counts").$type<Record<string, number>>().notNull(),
  },
  (t) => [primaryKey({ columns: [t.tenant, t.startsAt] })],
);
