import { Refusal } from "@counterfoil/core/refusal";
import type { Database } from "@counterfoil/db/database";
import { newSecret } from "@counterfoil/db/ids";
import { findAccount, recordForAccount } from "@counterfoil/db/people/accounts";
import { betterAuth } from "better-auth/minimal";
import { authOptions } from "./auth-options.ts";

/** better-auth's own hash, so that it can check the passwords that we store. */
export { hashPassword, verifyPassword } from "better-auth/crypto";

/** For the operator, who hands the link over themselves. It works once, for an hour. */
export async function createResetLink(db: Database, publicUrl: string, email: string): Promise<string> {
  const account = await findAccount(db, email);
  if (!account) throw new Refusal("NOT_FOUND", `${email} has no account.`);
  let link = "";
  // The secret signs cookies, and none is made here.
  const options = authOptions({ db, publicUrl, secret: newSecret(), log: console }, async (_, url) => {
    link = url;
  });
  await betterAuth(options).api.requestPasswordReset({ body: { email } });
  await recordForAccount(db, account, "password.reset_requested", { kind: "operator" });
  return link;
}
