import { readClock } from "@counterfoil/db/clock";
import { findAccount } from "@counterfoil/db/people/accounts";
import { refuseEndedSession } from "./identity/identify.ts";
import { erasure } from "./routers/erasure.ts";
import { events } from "./routers/events.ts";
import { freezes } from "./routers/freezes.ts";
import { invitations } from "./routers/invitations.ts";
import { keys } from "./routers/keys.ts";
import { log } from "./routers/log.ts";
import { deliveries, destinations, mail } from "./routers/notifications.ts";
import { overview } from "./routers/overview.ts";
import { passkeys } from "./routers/passkeys.ts";
import { people } from "./routers/people.ts";
import { policy } from "./routers/policy.ts";
import { receipts } from "./routers/receipts.ts";
import { requests } from "./routers/requests.ts";
import { setup } from "./routers/setup.ts";
import { tools } from "./routers/tools.ts";
import { anyone, router } from "./trpc.ts";

export const appRouter = router({
  tools,
  requests,
  receipts,
  events,
  keys,
  log,
  setup,
  policy,
  people,
  invitations,
  passkeys,
  freezes,
  erasure,
  overview,
  destinations,
  deliveries,
  mail,
  /** With the database's time, so that the console's countdowns do not depend on the browser's clock. */
  me: anyone.query(async ({ ctx }) => {
    const visitor = await ctx.visitor();
    const refusal = refuseEndedSession(visitor);
    if (refusal) throw refusal;
    const { email, memberships, needsSignIn, chosen } = visitor;
    const {
      tenant = null,
      roles = [],
      groups = [],
    } = memberships.find((user) => user.tenant === chosen) ?? memberships[0] ?? {};
    const { now } = await readClock(ctx.db, tenant ?? "");
    const hasPassword = Boolean((await findAccount(ctx.db, email))?.passwordHash);
    const tenants = memberships.map((user) => user.tenant);
    return { email, hasPassword, tenant, roles, groups, tenants, needsSignIn, now };
  }),
});

export type AppRouter = typeof appRouter;
