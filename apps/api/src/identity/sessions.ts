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
import { tracked } from "./tracking.ts";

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
  /** What `find` last gave for this cookie. The session may have ended since, and the memberships changed. */
  recall(cookie: string): Session | undefined;
}

export function createSessions(setting: AuthSetting, mail: Mail | undefined): Sessions {
  const mailReset = async (to: string, url: string): Promise<void> => {
    const text = `To choose a new password for Counterfoil, open this link within an hour:\n\n${url}\n\nIf you did not ask for it, ignore this message.\n`;
    if (mail) await sendMail(mail, { to, subject: "Reset your Counterfoil password", text });
  };
  const auth = betterAuth(authOptions(setting, mailReset));
  const getSession = tracked((cookie: string) => auth.api.getSession({ headers: new Headers({ cookie }) }));
  const db = shareOf(setting.db, "signed-in people");
  const lastRead = new LRUCache<string, Session>({ max: 10_000 });

  async function verify(cookie: string): Promise<Omit<Session, "memberships"> | undefined> {
    const found = await getSession(cookie).catch((cause: unknown) => {
      // It logs why, and keeps that from us. All that it does here is to read the database.
      throw new Refusal("UNAVAILABLE", "Your session could not be read. Try again shortly.", { cause });
    });
    if (!found) return undefined;
    const { user, session } = found;
    return { id: user.id, email: user.email, sessionId: session.id, signedInAt: session.createdAt };
  }

  return {
    handle: tracked(auth.handler),
    recall: (cookie) => lastRead.get(sha256(cookie)),
    async find(cookie) {
      const digest = sha256(cookie);
      // A cookie's signature, and whose session it names, never change.
      const known = lastRead.get(digest) ?? (await verify(cookie));
      const memberships = known && (await membershipsOfSession(db, known.sessionId));
      if (!known || !memberships) return void lastRead.delete(digest);
      const person = { kind: "user", id: known.id, email: known.email } as const;
      const session = { ...known, memberships: memberships.map((membership) => ({ ...person, ...membership })) };
      lastRead.set(digest, session);
      return session;
    },
  };
}
