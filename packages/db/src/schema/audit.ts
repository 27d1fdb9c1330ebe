import { sql } from "drizzle-orm";
import { bigint, customType, doublePrecision, index, jsonb, primaryKey, smallint, text } from "drizzle-orm/pg-core";
import { counterfoil, name, time } from "./columns.ts";

const count = (column: string): ReturnType<typeof bigint<string, "number">> => bigint(column, { mode: "number" });
const bytes = customType<{ data: Buffer }>({ dataType: () => "bytea" });

/** Events that are not yet in the tree. A trigger adds them in their own transaction, so one that commits late is not missed. */
export const unsealed = counterfoil.table(
  "unsealed",
  {
    tenant: name("tenant").notNull(),
    firstEvent: count("first_event").notNull(),
    eventIds: count("event_ids").array().notNull(),
  },
  (t) => [primaryKey({ columns: [t.tenant, t.firstEvent] })],
);

/** The tree, 256 hashes to a row. Level 0 has the leaves, and each level above the roots of the full rows below. */
export const tiles = counterfoil.table(
  "tiles",
  {
    tenant: name("tenant").notNull(),
    level: smallint("level").notNull(),
    index: count("index").notNull(),
    hashes: bytes("hashes").notNull(),
    /** At level 0: the event behind each leaf, and the highest of their ids. */
    eventIds: count("event_ids").array().notNull(),
    lastEvent: count("last_event"),
  },
  (t) => [
    primaryKey({ columns: [t.tenant, t.level, t.index] }),
    index("tiles_by_event").on(t.tenant, t.lastEvent).where(sql`${t.lastEvent} is not null`),
  ],
);

/** Each tenant's latest signed checkpoint. */
export const checkpoints = counterfoil.table("checkpoints", {
  tenant: name("tenant").primaryKey(),
  size: count("size").notNull(),
  note: text("note").notNull(),
  signedAt: time("signed_at").notNull(),
  /** The size that destinations were last told of, and when. */
  announcedSize: count("announced_size").notNull().default(0),
  announcedAt: time("announced_at"),
});

/** Counts of the events of each past quarter of an hour that had any. If emptied, it is filled again from the events. */
export const tallies = counterfoil.table(
  "tallies",
  {
    tenant: name("tenant").notNull(),
    startsAt: time("starts_at").notNull(),
    counts: jsonb("counts").$type<Record<string, number>>().notNull(),
    /** For each request that people decided: the seconds from its proposal to that decision. */
    waits: doublePrecision("waits").array().notNull().default([]),
  },
  (t) => [primaryKey({ columns: [t.tenant, t.startsAt] })],
);
