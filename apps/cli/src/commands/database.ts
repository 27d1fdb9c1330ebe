import { grantRedeem } from "@counterfoil/db/gate";
import { withData } from "./operator.ts";

export function databaseGrant(role: string): Promise<void> {
  return withData(async (db) => {
    await grantRedeem(db, role.trim());
    console.log("That role can now redeem tickets, and can do nothing else in Counterfoil's schema.");
  });
}

export function databaseUrl(): Promise<void> {
  return withData(async (db) => console.log(db.$client.options.connectionString));
}
