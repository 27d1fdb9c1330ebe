import type { Ability, Role } from "@counterfoil/core/gate";
import { bigint, boolean, index, integer, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { counterfoil, name, time } from "./columns.ts";
import { owner } from "./sign-in.ts";

export const tenants = counterfoil.table("tenants", {
  slug: name("slug").primaryKey(),
  /** Replaced whenever the policy, the people or their passkeys change. */
  revision: uuid("revision").notNull().defaultRandom(),
  /** Events up to this id are ignored when checking that the clock has not gone back. `counterfoil clock accept` sets it. */
  clockSince: bigint("clock_since", { mode: "number" }).notNull().default(0),
  /** How long after a request has finished it is erased. Null for never. */
  retentionDays: integer("retention_days"),
});

export const ofTenant = {
  tenant: name("tenant")
    .notNull()
    .references(() => tenants.slug),
};

export const memberships = counterfoil.table(
  "memberships",
  {
    ...ofTenant,
    ...owner,
    roles: text("roles").array().$type<Role[]>().notNull(),
    groups: text("groups").array().notNull(),
    active: boolean("active").notNull().default(true),
    wantsMail: boolean("wants_mail").notNull().default(true),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.userId] }), index("memberships_by_user").on(table.userId)],
);

export const keys = counterfoil.table(
  "keys",
  {
    ...ofTenant,
    id: name("id").notNull(),
    name: text("name").notNull(),
    secretDigest: name("secret_digest").notNull().unique("keys_one_per_secret"),
    /** The secret's last characters, so that an admin can tell which key a service holds. */
    hint: text("hint").notNull(),
    abilities: text("abilities").array().$type<Ability[]>().notNull(),
    actors: text("actors").array().notNull(),
    tools: text("tools").array().notNull(),
    callsPerMinute: integer("calls_per_minute").notNull(),
    maxPending: integer("max_pending").notNull(),
    createdAt: time("created_at").notNull(),
    lastUsedAt: time("last_used_at"),
    expiresAt: time("expires_at"),
    /** The key that a rotation put in its place. */
    replacedBy: name("replaced_by"),
    revokedAt: time("revoked_at"),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.id] })],
);

export const tools = counterfoil.table(
  "tools",
  {
    ...ofTenant,
    id: name("id").notNull(),
    /** JSON text, with the properties in the order that the tool's author gave them. */
    definition: text("definition").notNull(),
    digest: text("digest").notNull(),
    createdAt: time("created_at").notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.tenant, table.id] })],
);

export const setupLinks = counterfoil.table("setup_links", {
  tokenDigest: name("token_digest").primaryKey(),
  expiresAt: time("expires_at").notNull(),
});
