import {
  type DeliveryState,
  type DestinationKind,
  deliveryStates,
  destinationKinds,
  type MessageType,
  type Topic,
} from "@counterfoil/core/notifications";
import { sql } from "drizzle-orm";
import { bigint, boolean, check, index, integer, primaryKey, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { counterfoil, isOneOf, name, time } from "./columns.ts";
import { ofTenant } from "./tenancy.ts";

export const destinations = counterfoil.table(
  "destinations",
  {
    ...ofTenant,
    id: name("id").notNull(),
    kind: text("kind").$type<DestinationKind>().notNull(),
    name: text("name").notNull(),
    /** The only part of the URL that is shown again. */
    host: text("host").notNull(),
    /** The URL and the signing secret, encrypted. */
    sealed: text("sealed").notNull(),
    events: text("events").array().$type<Topic[]>().notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.tenant, t.id] }),
    check("destinations_kind_is_known", isOneOf(t.kind, destinationKinds)),
  ],
);

export const isUnfinished = sql`state in ('waiting', 'queued', 'retrying')`;

/**
 * The queue of notifications, and once they are finished, their log. A trigger on events fills it inside the gate's transactions, so it
 * has no foreign key: each insert would lock a row that they all share.
 */
export const deliveries = counterfoil.table(
  "deliveries",
  {
    tenant: name("tenant").notNull(),
    id: bigint("id", { mode: "number" }).generatedAlwaysAsIdentity(),
    /** The id by which a receiver recognises a repeat. Random, so that a restored database cannot reuse one. */
    messageId: uuid("message_id").notNull().defaultRandom(),
    destinationId: name("destination_id").notNull(),
    /** For mail. Without one, the row stands for all who may decide, and is replaced by a row for each. */
    recipient: text("recipient"),
    type: text("type").$type<MessageType>().notNull(),
    at: time("at").notNull(),
    requestId: name("request_id"),
    receiptId: name("receipt_id"),
    /** For a password reset, which belongs to no tenant: its link, encrypted, until the mail is finished with. */
    sealed: text("sealed"),
    state: text("state").$type<DeliveryState>().notNull().default("waiting"),
    attempts: integer("attempts").notNull().default(0),
    result: text("result"),
    createdAt: time("created_at").notNull().defaultNow(),
    triedAt: time("tried_at"),
    /** When it may next be tried. While it is leased, that is when the lease runs out. */
    dueAt: time("due_at").notNull().defaultNow(),
    isLeased: boolean("is_leased").notNull().default(false),
  },
  (t) => [
    primaryKey({ columns: [t.tenant, t.id] }),
    index("deliveries_unfinished").on(t.tenant, t.destinationId, t.dueAt, t.id).where(isUnfinished),
    index("deliveries_leased").on(t.tenant, t.destinationId).where(sql`is_leased`),
    index("deliveries_by_age").on(t.createdAt),
    uniqueIndex("deliveries_one_mail_per_person")
      .on(t.tenant, t.requestId, t.recipient)
      .where(sql`${t.recipient} is not null`),
    check("deliveries_state_is_known", isOneOf(t.state, deliveryStates)),
  ],
);

/** Has a row while some server can send mail, which tells the trigger whether to queue any. */
export const mailers = counterfoil.table("mailers", {
  sender: name("sender").primaryKey(),
  seenAt: time("seen_at").notNull(),
});
