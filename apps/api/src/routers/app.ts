import { findAccount } from "@counterfoil/db/access";
import { readClock } from "@counterfoil/db/gate";
import { refuseEndedSession } from "../auth/identify.ts";
import { erasure } from "./erasure.ts";
import { events } from "./events.ts";
import { freezes } from "./freezes.ts";
import { invitations } from "./invitations.ts";
import { keys } from "./keys.ts";
import { log } from "./log.ts";
import { deliveries, destinations, mail } from "./notifications.ts";
import { overview } from "./overview.ts";
import { passkeys } from "./passkeys.ts";
import { people } from "./people.ts";
import { policy } from "./policy.ts";
import { receipts } from "./receipts.ts";
import { requests } from "./requests.ts";
import { setup } from "./setup.ts";
import { tools } from "./tools.ts";
import { anyone, router } from "./trpc.ts";

export const groups = {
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
  /**
   * The signed-in person. It includes the database's time, so that the console's countdowns do not depend on the
   * browser's clock.
   */
  me: anyone.query(async ({ ctx }) => {
    const visitor = await ctx.identity.visitor();
    const refusal = refuseEndedSession(visitor);
    if (refusal) throw refusal;
    const { email, memberships, needsSignIn, chosen } = visitor;
    const {
      tenant = null,
      roles = [],
      groups: ownGroups = [],
    } = memberships.find((user) => user.tenant === chosen) ?? memberships[0] ?? {};
    const { now } = await readClock(ctx.store, tenant ?? "");
    const hasPassword = Boolean((await findAccount(ctx.store, email))?.passwordHash);
    const tenants = memberships.map((user) => user.tenant);
    return { email, hasPassword, tenant, roles, groups: ownGroups, tenants, needsSignIn, now };
  }),
};

export const appRouter = router(groups);

export type AppRouter = typeof appRouter;
