import { Refusal, sha256 } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { type Account, membershipsOfSession } from "@counterfoil/db/access";
import { betterAuth } from "better-auth/minimal";
import { LRUCache } from "lru-cache";
import { mailResetLink } from "../services/notifications/reset-mail.ts";
import { type AuthSetting, authOptions } from "./auth-options.ts";
import { issueResetLink, resetPassword } from "./password.ts";

export interface Session extends Account {
  sessionId: string;
  signedInAt: Date;
  /** The person, in each tenant where they are active and this session works. */
  memberships: User[];
  /** Tenants that have reactivated them since this session began. */
  needsSignIn: string[];
}

export interface Sessions {
  /** better-auth's own endpoints. */
  handle(request: Request): Promise<Response>;
  find(cookie: string): Promise<Session | undefined>;
  /** What `find` last gave for this cookie. The session may have ended since, and the memberships changed. */
  recall(cookie: string): Session | undefined;
  /** Does nothing for an address that has no password here. */
  mailResetLink(email: string): Promise<void>;
  resetPassword(body: { token: string; newPassword: string }): Promise<void>;
}

export function createSessions(setting: AuthSetting): Sessions {
  const auth = betterAuth(authOptions(setting));
  // An emergency stop needs the admin's session, so reading sessions may use the connections that are kept for stops.
  const store = setting.store.share(["signed-in people"], "stop");
  const resetSetting = { ...setting, store: setting.store.share(["password resets"]) };
  const lastRead = new LRUCache<string, Session>({ max: 10_000 });

  async function verify(cookie: string): Promise<Omit<Session, "memberships" | "needsSignIn"> | undefined> {
    const found = await auth.api.getSession({ headers: new Headers({ cookie }) }).catch(() => {
      // better-auth logs the cause and throws an empty error. It only reads the database here, so that is what failed.
      throw new Refusal("UNAVAILABLE", "Your session could not be read. Try again shortly.");
    });
    if (!found) return undefined;
    const { user, session } = found;
    return { id: user.id, email: user.email, sessionId: session.id, signedInAt: session.createdAt };
  }

  return {
    handle: auth.handler,
    async mailResetLink(to) {
      const link = await issueResetLink(resetSetting, to, { kind: "system" });
      if (link) await mailResetLink(resetSetting.store, setting.secret, to, link);
    },
    resetPassword: (body) => resetPassword(resetSetting, body),
    recall: (cookie) => lastRead.get(sha256(cookie)),
    async find(cookie) {
      const digest = sha256(cookie);
      // The signature need be checked only once. Whether the session has ended is asked of the database each time.
      const known = lastRead.get(digest) ?? (await verify(cookie));
      const memberships = known && (await membershipsOfSession(store, known.sessionId));
      if (!known || !memberships) return void lastRead.delete(digest);
      const person = { kind: "user", id: known.id, email: known.email } as const;
      const session: Session = { ...known, memberships: [], needsSignIn: [] };
      for (const { needsSignIn, ...membership } of memberships) {
        if (needsSignIn) session.needsSignIn.push(membership.tenant);
        else session.memberships.push({ ...person, ...membership });
      }
      lastRead.set(digest, session);
      return session;
    },
  };
}
