import { afterAll } from "vitest";
import { appRouter } from "../../apps/api/src/routers/app.ts";
import { KeyMeter } from "../../apps/api/src/services/key-meter.ts";
import { SchemaChecker } from "../../apps/api/src/services/schema-checker.ts";
import { Waiters } from "../../apps/api/src/services/waiters.ts";

export const ORIGIN = "http://localhost";

/** Calls the router in process as a given caller, with no HTTP and no background work to blur the order. */
export function directCallers(db) {
  const services = {
    store: db,
    publicUrl: ORIGIN,
    schemas: new SchemaChecker(db),
    waiters: new Waiters(async () => [], 40),
    meter: new KeyMeter(db),
  };
  afterAll(() => Promise.all([services.schemas.close(), db.close()]));
  const visitor = async () => ({ signedInAt: new Date() });
  return (identify) =>
    appRouter.createCaller({ services, store: db, identity: { recallPerson() {}, identify, visitor } });
}
