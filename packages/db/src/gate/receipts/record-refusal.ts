import type { Reason } from "@counterfoil/core";
import type { Key } from "@counterfoil/core/gate";
import type { Queries } from "../../postgres/database.ts";
import { tenantOfReceipt } from "../../postgres/ids.ts";
import { receipts } from "../../schema/gate.ts";
import { record } from "../record.ts";
import { receiptById } from "./close.ts";

/**
 * Records a consume that was answered with an error. If it named one of the tenant's receipts, the
 * event joins that receipt's timeline.
 *
 * @param named The input's `receiptId`, which may not have passed validation.
 */
export async function recordRefusedConsume(db: Queries, key: Key, code: Reason, named: unknown): Promise<void> {
  const [receipt] =
    typeof named === "string" && tenantOfReceipt(named) === key.tenant
      ? await db
          .select({ receiptId: receipts.id, requestId: receipts.requestId })
          .from(receipts)
          .where(receiptById(key.tenant, named))
      : [];
  await record(db, key, { type: "consume.refused", ...receipt, detail: { code } });
}

export interface RefusalCount {
  code: Reason;
  count: number;
}

/** Records a flood of refused consumes, as one event for each reason. */
export function recordRefusalCounts(db: Queries, key: Key, counts: RefusalCount[]): Promise<void> {
  return record(
    db,
    key,
    counts.map((detail) => ({ type: "consume.refused" as const, detail })),
  );
}
