/** The tables that better-auth reads and writes, under the field names it expects, with a few columns of our own. */
import { boolean, index, text } from "drizzle-orm/pg-core";
import { counterfoil, time } from "./columns.ts";

const row = {
  id: text("id").primaryKey(),
  createdAt: time("created_at").notNull().defaultNow(),
  updatedAt: time("updated_at").notNull().defaultNow(),
};

export const users = counterfoil.table("users", {
  ...row,
  name: text("name").notNull(),
  email: text("email").notNull().unique("users_one_per_address"),
  emailVerified: boolean("email_verified").notNull().default(false),
  image: text("image"),
  passwordResetAt: time("password_reset_at"),
});

export const owner = {
  userId: text("user_id")
    .notNull()
    .references(() => users.id),
};

export const sessions = counterfoil.table(
  "sessions",
  {
    ...row,
    ...owner,
    token: text("token").notNull().unique("sessions_one_per_token"),
    expiresAt: time("expires_at").notNull(),
    ipAddress: text("ip_address"),
    userAgent: text("user_agent"),
    /** Tenants that have reactivated the person since this session began. It no longer works in those. */
    endedIn: text("ended_in").array().notNull().default([]),
  },
  (table) => [index("sessions_by_user").on(table.userId)],
);

export const accounts = counterfoil.table(
  "accounts",
  {
    ...row,
    ...owner,
    accountId: text("account_id").notNull(),
    providerId: text("provider_id").notNull(),
    password: text("password"),
    accessToken: text("access_token"),
    refreshToken: text("refresh_token"),
    idToken: text("id_token"),
    accessTokenExpiresAt: time("access_token_expires_at"),
    refreshTokenExpiresAt: time("refresh_token_expires_at"),
    scope: text("scope"),
  },
  (table) => [index("accounts_by_user").on(table.userId)],
);

export const verifications = counterfoil.table("verifications", {
  ...row,
  identifier: text("identifier").notNull(),
  value: text("value").notNull(),
  expiresAt: time("expires_at").notNull(),
});
