import { sql } from "drizzle-orm";
import { boolean, check, integer, text, uuid } from "drizzle-orm/pg-core";
import { counterfoil } from "./columns.ts";

/** One row: the history that this database was last known to be on. */
export const lineage = counterfoil.table(
  "lineage",
  {
    isOnly: boolean("is_only").primaryKey().default(true),
    /** Shared by the database and all its copies. */
    id: uuid("id").notNull().defaultRandom(),
    /** The cluster, and the database and the receipts table in it. A restored dump has another. */
    home: text("home").notNull(),
    timeline: text("timeline").notNull(),
    /** How often it has been found to have lost something. */
    losses: integer("losses").notNull().default(0),
    /** The run of Postgres for which that has been checked. In any other, the gate is closed. */
    run: text("run"),
  },
  (t) => [check("lineage_has_one_row", sql`${t.isOnly}`)],
);
