import type { Database } from "@counterfoil/db/database";
import { describeFault } from "@counterfoil/db/faults";
import { accounts, sessions, users, verifications } from "@counterfoil/db/schema/sign-in";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { betterAuth } from "better-auth/minimal";
import type { FastifyBaseLogger } from "fastify";

const SESSION_SECONDS = 12 * 3600;

export interface Sessions {
  /** better-auth's own endpoints. */
  handle(request: Request): Promise<Response>;
  personOf(cookie: string): Promise<{ id: string; email: string } | undefined>;
}

export function createSessions(
  db: Database,
  { publicUrl, secret }: { publicUrl: string; secret: string },
  log: FastifyBaseLogger,
): Sessions {
  const auth = betterAuth({
    baseURL: publicUrl,
    secret,
    database: drizzleAdapter(db, {
      provider: "pg",
      schema: { user: users, session: sessions, account: accounts, verification: verifications },
    }),
    emailAndPassword: { enabled: true, disableSignUp: true },
    // A session is never extended, so reading one changes nothing.
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    // Its limiter trusts a header that any caller can set. See sign-in-limit.ts.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    onAPIError: { throw: true },
    advanced: {
      cookiePrefix: "counterfoil",
      useSecureCookies: publicUrl.startsWith("https:"),
      disableOriginCheck: false,
    },
    // Its messages can hold a failed query's parameters, session tokens among them.
    logger: {
      level: "error",
      log: (_level, _message, ...details) => log.error({ fault: describeFault(details[0]) }, "sign-in fault"),
    },
  });
  return {
    handle: auth.handler,
    personOf: async (cookie) => (await auth.api.getSession({ headers: new Headers({ cookie }) }))?.user,
  };
}
