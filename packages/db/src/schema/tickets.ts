import type { Author } from "@counterfoil/core/audit";
import { index, jsonb, uuid } from "drizzle-orm/pg-core";
import { counterfoil, name, time } from "./columns.ts";

/** A ticket lets an application consume one receipt inside its own transaction, within a few seconds. */
export const tickets = counterfoil.table(
  "tickets",
  {
    digest: name("digest").primaryKey(),
    attemptId: uuid("attempt_id").notNull(),
    tenant: name("tenant").notNull(),
    receiptId: name("receipt_id").notNull(),
    requestId: name("request_id").notNull(),
    fingerprint: name("fingerprint").notNull(),
    keyId: name("key_id").notNull(),
    author: jsonb("author").$type<Author>().notNull(),
    issuedAt: time("issued_at").notNull(),
    expiresAt: time("expires_at").notNull(),
  },
  (t) => [index("tickets_by_attempt").on(t.attemptId)],
);
