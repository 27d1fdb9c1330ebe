import { KeyMeter } from "@counterfoil/api/key-meter";
import { appRouter } from "@counterfoil/api/router";
import { SchemaChecker } from "@counterfoil/api/schemas/checker";
import { Waiters } from "@counterfoil/api/waiters";
import { afterAll } from "vitest";

export const ORIGIN = "http://localhost";

/** Calls the router in process as a given caller, with no HTTP and no background work to blur the order. */
export function directCallers(db) {
  const services = {
    db,
    publicUrl: ORIGIN,
    schemas: new SchemaChecker(db),
    waiters: new Waiters(async () => [], 40),
    meter: new KeyMeter(db),
  };
  afterAll(() => Promise.all([services.schemas.close(), db.$client.end()]));
  const visitor = async () => ({ signedInAt: new Date() });
  return (identify) =>
    appRouter.createCaller({ ...services, requireStrictInput() {}, recallPerson() {}, identify, visitor });
}
