/** Policies, freezes, invitations and passkeys. Memberships and keys are in tenancy.ts. */

import type { Author } from "@counterfoil/core/audit";
import type { Role } from "@counterfoil/core/gate";
import { sql } from "drizzle-orm";
import { bigint, index, integer, jsonb, primaryKey, text } from "drizzle-orm/pg-core";
import { counterfoil, freeText, name, time } from "./columns.ts";
import { owner } from "./sign-in.ts";
import { ofTenant } from "./tenancy.ts";

export const policies = counterfoil.table(
  "policies",
  {
    ...ofTenant,
    version: integer("version").notNull(),
    /** As the admin wrote it, comments and all. */
    source: freeText("source").notNull(),
    /** The parsed rules, as JSON text, so that a later parser cannot change their meaning. */
    rules: text("rules").notNull(),
    author: jsonb("author").$type<Author>().notNull(),
    createdAt: time("created_at").notNull(),
  },
  (t) => [primaryKey({ columns: [t.tenant, t.version] })],
);

/** The tools that an admin has let through, each by its whole id. */
export const passes = counterfoil.table("passes", { ...ofTenant, tool: name("tool").notNull() }, (t) => [
  primaryKey({ columns: [t.tenant, t.tool] }),
]);

const record = { ...ofTenant, id: name("id").notNull(), createdAt: time("created_at").notNull() };

export const freezes = counterfoil.table(
  "freezes",
  {
    ...record,
    /** Globs. Both are "*" for the whole tenant. */
    tool: text("tool").notNull(),
    actor: text("actor").notNull(),
    comment: freeText("comment"),
    liftedAt: time("lifted_at"),
  },
  (t) => [
    primaryKey({ columns: [t.tenant, t.id] }),
    index("freezes_in_force").on(t.tenant).where(sql`${t.liftedAt} is null`),
  ],
);

export const invitations = counterfoil.table(
  "invitations",
  {
    ...record,
    email: text("email").notNull(),
    roles: text("roles").array().$type<Role[]>().notNull(),
    groups: text("groups").array().notNull(),
    tokenDigest: name("token_digest").notNull().unique("invitations_one_per_token"),
    /** Null for the operator. */
    invitedBy: text("invited_by"),
    expiresAt: time("expires_at").notNull(),
    /** When it was accepted or revoked. */
    closedAt: time("closed_at"),
  },
  (t) => [primaryKey({ columns: [t.tenant, t.id] }), index("invitations_by_address").on(t.email)],
);

/** A removed passkey is kept, since evidence refers to it. */
export const passkeys = counterfoil.table(
  "passkeys",
  {
    ...record,
    ...owner,
    name: text("name").notNull(),
    publicKey: text("public_key").notNull(),
    counter: bigint("counter", { mode: "number" }).notNull(),
    removedAt: time("removed_at"),
  },
  (t) => [primaryKey({ columns: [t.tenant, t.id] })],
);

/** A nonce that one person may put in one signed statement. */
export const nonces = counterfoil.table(
  "nonces",
  { ...ofTenant, ...owner, nonce: name("nonce").notNull(), expiresAt: time("expires_at").notNull() },
  (t) => [primaryKey({ columns: [t.tenant, t.userId, t.nonce] })],
);
