import { acceptClock } from "@counterfoil/db/recovery";
import { type InTenant, inTenant } from "./operator.ts";

export function clockAccept(options: InTenant): Promise<void> {
  return inTenant(options, async (store, by) => {
    const { cancelled, revoked } = await acceptClock(store, by);
    console.log(
      `${by.tenant} is open again. Pending requests cancelled: ${cancelled}. Unused receipts revoked: ${revoked}.`,
    );
  });
}
