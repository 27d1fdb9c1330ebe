import { Refusal } from "@counterfoil/core";
import type { Author } from "@counterfoil/core/audit";
import { findAccount, finishPasswordReset, lockAccount, recordForAccount } from "@counterfoil/db/access";
import { type Store, transaction } from "@counterfoil/db/gate";
import { newSecret, type Queries } from "@counterfoil/db/postgres";
import type { Auth } from "better-auth";
import { isAPIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { type AuthSetting, authOptions } from "./auth-options.ts";

/** better-auth's own hash, so that it can check the passwords that we store. */
export { hashPassword, verifyPassword } from "better-auth/crypto";

type ResetSetting = Omit<AuthSetting, "secret">;

/** better-auth's password reset, run on one transaction so that all of it commits together with its audit event. */
function resetsIn(tx: Queries, setting: ResetSetting, onToken?: (token: string) => void): Auth["api"] {
  return betterAuth({
    // The secret signs cookies, and none is made here.
    ...authOptions({ ...setting, store: tx, secret: newSecret() }),
    emailAndPassword: {
      enabled: true,
      sendResetPassword: async ({ token }) => onToken?.(token),
      onPasswordReset: ({ user }) => finishPasswordReset(tx, user),
    },
    // Runs just before a reset link is used up. The stored value is the account's id.
    databaseHooks: { verification: { delete: { before: ({ value }) => lockAccount(tx, value) } } },
  }).api;
}

/** A link that works once, for an hour, or until the password changes. Undefined if this address gets none. */
export function issueResetLink(
  setting: ResetSetting,
  email: string,
  author: Extract<Author, { kind: "operator" | "system" }>,
): Promise<string | undefined> {
  return transaction(setting.store, async (tx) => {
    const account = await findAccount(tx, email);
    if (!account) return undefined;
    await lockAccount(tx, account.id);
    // A person with no password gets no link: a password would let them in after the sign-in provider had removed them.
    if (author.kind !== "operator" && !(await findAccount(tx, email))?.passwordHash) return undefined;
    let link: string | undefined;
    await resetsIn(tx, setting, (token) => {
      link = `${setting.publicUrl}/reset-password#token=${token}`;
    }).requestPasswordReset({ body: { email } });
    await recordForAccount(tx, account, "password.reset_requested", author);
    return link;
  });
}

/** For the operator, who hands the link over themselves. */
export async function createResetLink(store: Store, publicUrl: string, email: string): Promise<string> {
  const link = await issueResetLink({ store, publicUrl, log: console }, email, { kind: "operator" });
  if (!link) throw new Refusal("NOT_FOUND", `${email} has no account.`);
  return link;
}

export async function resetPassword(
  setting: ResetSetting,
  body: { token: string; newPassword: string },
): Promise<void> {
  await transaction(setting.store, (tx) =>
    resetsIn(tx, setting)
      .resetPassword({ body })
      .catch((error: unknown) => {
        if (!isAPIError(error) || error.body?.code !== "INVALID_TOKEN") throw error;
        throw new Refusal(
          "NOT_FOUND",
          "This link has been used, is over an hour old, or is from before the password last changed. Ask for a new one.",
        );
      }),
  );
}
