import { Refusal } from "@counterfoil/core/refusal";
import type { Account } from "@counterfoil/db/people/accounts";
import { betterAuth } from "better-auth/minimal";
import { type Mail, sendMail } from "../mail.ts";
import { type AuthSetting, authOptions } from "./auth-options.ts";

export interface Session extends Account {
  sessionId: string;
  signedInAt: Date;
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
  return {
    handle: auth.handler,
    async find(cookie) {
      const found = await auth.api.getSession({ headers: new Headers({ cookie }) }).catch((cause: unknown) => {
        // It logs why, and keeps that from us. All that it does here is to read the database.
        throw new Refusal("UNAVAILABLE", "Your session could not be read. Try again shortly.", { cause });
      });
      return found
        ? {
            id: found.user.id,
            email: found.user.email,
            sessionId: found.session.id,
            signedInAt: found.session.createdAt,
          }
        : undefined;
    },
  };
}
