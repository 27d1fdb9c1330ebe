import type { Proposed } from "./http-client.ts";
import type { Approval, Ledger } from "./ledger.ts";
import type { Load } from "./load.ts";
import type { Random } from "./random.ts";
import type { Site } from "./site.ts";
import { until } from "./until.ts";

export interface FaultContext {
  site: Site;
  ledger: Ledger;
  load: Load;
  random: Random;
}

export const obtain = ({ load }: FaultContext): Promise<Approval> =>
  until("a receipt", () => load.client.obtain(load.newArgs()));

export const consume = async ({ load }: FaultContext, approval: Approval): Promise<string> => {
  const { decision, sameAttempt } = await until("an answer to a consume", () => load.client.consume(approval));
  return sameAttempt ? "ALLOW" : decision;
};

const AFTERMATHS = { kept: "ALLOW, pending", unproven: "DENY_REVOKED, pending", voided: "DENY_REVOKED, cancelled" };
export type Aftermath = keyof typeof AFTERMATHS;

/** Creates an unused receipt and a pending request. Returns a function that checks their state after the fault. */
export async function leaveOpen(context: FaultContext): Promise<(fault: string, expected: Aftermath) => Promise<void>> {
  const { site, ledger, load } = context;
  const unused = await obtain(context);
  const { id } = await until("a request", () => load.client.propose(load.newArgs(true)));
  return async (fault, expected) => {
    const found = `${await consume(context, unused)}, ${(await site.asAdmin<Proposed>("requests.get", { id }, "GET")).state}`;
    const wanted = AFTERMATHS[expected];
    ledger.expect(found === wanted, "Recovers", `After ${fault}, what was open is ${found}, and not ${wanted}`);
  };
}
