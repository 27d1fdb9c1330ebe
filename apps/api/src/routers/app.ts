import { findAccount } from "@counterfoil/db/access";
import { readClock } from "@counterfoil/db/gate";
import { refuseEndedSession } from "../auth/identify.ts";
import { freezes, keys, policy } from "./access.ts";
import { decisions, erasure, events, log, overview } from "./audit.ts";
import { downloads } from "./downloads.ts";
import { deliveries, destinations, mail } from "./notifications.ts";
import { passkeys } from "./passkeys.ts";
import { invitations, people, setup } from "./people.ts";
import { receipts } from "./receipts.ts";
import { requests } from "./requests.ts";
import { tools } from "./tools.ts";
import { anyone, router } from "./trpc.ts";

export const groups = {
  tools,
  requests,
  receipts,
  decisions,
  events,
  downloads,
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
  /** The signed-in person, with the database's time, so that the console's countdowns do not depend on the browser's clock. */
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
