import type { Store } from "@counterfoil/db/gate";
import { describeFault, type Queries } from "@counterfoil/db/postgres";
import { accounts, sessions, users, verifications } from "@counterfoil/db/schema";
import type { BetterAuthOptions } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import type { FastifyBaseLogger } from "fastify";

const SESSION_SECONDS = 12 * 3600;

export interface AuthSetting {
  store: Store;
  publicUrl: string;
  secret: string;
  log: Pick<FastifyBaseLogger, "error">;
}

export function authOptions({
  store,
  publicUrl,
  secret,
  log,
}: Omit<AuthSetting, "store"> & { store: Queries }): BetterAuthOptions {
  return {
    baseURL: publicUrl,
    secret,
    database: drizzleAdapter(store, {
      provider: "pg",
      schema: { user: users, session: sessions, account: accounts, verification: verifications },
    }),
    emailAndPassword: { enabled: true, disableSignUp: true },
    // Sessions are never extended, so reading one writes nothing to the database.
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    verification: { storeIdentifier: "hashed" },
    // better-auth's limiter trusts a header that any caller can set. See attempt-limit.ts.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    onAPIError: { throw: true, errorURL: `${publicUrl}/sign-in` },
    advanced: {
      cookiePrefix: "counterfoil",
      useSecureCookies: publicUrl.startsWith("https:"),
      disableOriginCheck: false,
    },
    logger: {
      level: "error",
      // better-auth's message is logged only if no error comes with it. With an error, it can hold a failed query's
      // parameters.
      log(_level, message, ...details) {
        const last = details.at(-1);
        // A provider's refusal is a plain object, whose `error` is a code such as invalid_client.
        const detail = last ? String(last.error ?? "").slice(0, 100) : String(message).split("\n")[0];
        log.error(last instanceof Error ? { fault: describeFault(last) } : { detail }, "sign-in fault");
      },
    },
  };
}
