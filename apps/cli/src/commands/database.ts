import { grantRedeem } from "@counterfoil/db/gate";
import { withData } from "./operator.ts";

export function databaseGrant(role: string): Promise<void> {
  return withData(async (store) => {
    await grantRedeem(store, role.trim());
    console.log("That role can now redeem tickets, and can do nothing else in Counterfoil's schema.");
  });
}

export function databaseUrl(): Promise<void> {
  return withData(async (store) => console.log(store.pool.driver.options.connectionString));
}
