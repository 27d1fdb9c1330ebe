import type { User } from "@counterfoil/core/caller";
import { sha256 } from "@counterfoil/core/digest";
import { Refusal } from "@counterfoil/core/refusal";
import { shareOf } from "@counterfoil/db/database";
import type { Account } from "@counterfoil/db/people/accounts";
import { membershipsOfSession } from "@counterfoil/db/people/session";
import { betterAuth } from "better-auth/minimal";
import { LRUCache } from "lru-cache";
import { type Mail, sendMail } from "../mail.ts";
import { type AuthSetting, authOptions } from "./auth-options.ts";

export interface Session extends Account {
  sessionId: string;
  signedInAt: Date;
  /** The person, in each tenant where they are active. */
  memberships: User[];
}

export interface Sessions {
  /** better-auth's own endpoints. */
  handle(request: Request): Promise<Response>;
  find(cookie: string): Promise<Session | undefined>;
}

export function createSessions(setting: AuthSetting, mail: Mail | undefined): Sessions {
  const mailReset = async (to: string, url: string): Promise<void> => {
    const text = `To choose a new password for Counterfoil, open this link within an hour:\n\n${url}\n\nIf you did not ask for it, ignore this message.\n`;
    if (mail) await sendMail(mail, { to, subject: "Reset your Counterfoil password", text });
  };
  const auth = betterAuth(authOptions(setting, mailReset));
  // A cookie's signature, and whose session it names, never change. Whether that session is over is read at each call.
  const verified = new LRUCache<string, Account & Pick<Session, "sessionId" | "signedInAt">>({ max: 10_000 });
  async function verify(cookie: string, digest: string): Promise<void> {
    const found = await auth.api.getSession({ headers: new Headers({ cookie }) }).catch((cause: unknown) => {
      // It logs why, and keeps that from us. All that it does here is to read the database.
      throw new Refusal("UNAVAILABLE", "Your session could not be read. Try again shortly.", { cause });
    });
    if (!found) return;
    const { user, session } = found;
    verified.set(digest, { id: user.id, email: user.email, sessionId: session.id, signedInAt: session.createdAt });
  }

  const db = shareOf(setting.db, "signed-in people");
  return {
    handle: auth.handler,
    async find(cookie) {
      const digest = sha256(cookie);
      if (!verified.has(digest)) await verify(cookie, digest);
      const known = verified.get(digest);
      const memberships = known && (await membershipsOfSession(db, known.sessionId));
      if (!known || !memberships) return undefined;
      const { id, email } = known;
      return { ...known, memberships: memberships.map((membership) => ({ kind: "user", id, email, ...membership })) };
    },
  };
}
