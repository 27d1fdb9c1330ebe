import { sql } from "drizzle-orm";
import { bigint, boolean, check, index, integer, text, uuid } from "drizzle-orm/pg-core";
import { counterfoil, isOneOf, time } from "./columns.ts";

/** One row, which says where this database was, and in which epoch, when the rollback detector last checked it. */
export const lineage = counterfoil.table(
  "lineage",
  {
    isOnly: boolean("is_only").primaryKey().default(true),
    /** Shared by the database and all its copies. */
    id: uuid("id").notNull().defaultRandom(),
    /** The ids of the cluster, the database and the receipts table. They differ in a restored dump. */
    home: text("home").notNull(),
    /** Empty if the host forbids reading it. */
    timeline: text("timeline").notNull(),
    /** How many rollbacks have been detected. */
    losses: integer("losses").notNull().default(0),
    /** The epoch of PostgreSQL that has been checked. In any other, nothing is proposed, decided or consumed. */
    epoch: text("epoch"),
    /** For the built-in database: a file in the data directory, and its time of birth, which no copy shares. */
    anchor: text("anchor"),
  },
  (t) => [check("lineage_has_one_row", sql`${t.isOnly}`)],
);

/**
 * - `running`: it may consume receipts, so after a start of PostgreSQL it has to confirm that none of that was lost.
 * - `stopped`: it stopped in order, and no server has joined since. The record that it left proves the history.
 * - `gone`: nothing is expected of it. The row stays, because a missing one is evidence of a loss.
 */
const SERVER_STATES = ["running", "stopped", "gone"] as const;

/** A row for each process that has served this database, and for each command that has taken a right away. */
export const servers = counterfoil.table(
  "servers",
  {
    id: uuid("id").primaryKey(),
    state: text("state", { enum: SERVER_STATES }).notNull(),
    /** Counts its heartbeats. A database that has a heartbeat also has everything that committed before it. */
    beat: bigint("beat", { mode: "number" }).notNull(),
    seenAt: time("seen_at").notNull(),
    /** The latest epoch of PostgreSQL that it has compared with its memory. */
    epoch: text("epoch"),
  },
  (t) => [
    check("servers_have_a_state", isOneOf(t.state, SERVER_STATES)),
    index("servers_not_gone").on(t.state).where(sql`${t.state} <> 'gone'`),
  ],
);
