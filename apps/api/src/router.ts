import { readClock } from "@counterfoil/db/clock";
import { events } from "./routers/events.ts";
import { keys } from "./routers/keys.ts";
import { receipts } from "./routers/receipts.ts";
import { requests } from "./routers/requests.ts";
import { setup } from "./routers/setup.ts";
import { tools } from "./routers/tools.ts";
import { person, router } from "./trpc.ts";

export const appRouter = router({
  tools,
  requests,
  receipts,
  events,
  keys,
  setup,
  /** With the database's time, so that the console's countdowns do not depend on the browser's clock. */
  me: person().query(async ({ ctx: { db, user } }) => {
    const { now } = await readClock(db, user.tenant);
    return { email: user.email, tenant: user.tenant, roles: user.roles, now };
  }),
});

export type AppRouter = typeof appRouter;
