import { Refusal } from "@counterfoil/core";
import { badKey, type Caller, type EffectOutcome, judgeReport, refuseHandler } from "@counterfoil/core/gate";
import { withholdCredentials } from "@counterfoil/core/text";
import type { Calls } from "../../postgres/batch.ts";
import type { Queries } from "../../postgres/database.ts";
import { functionCall } from "../../postgres/pool.ts";
import { readerOf } from "../../postgres/row-reader.ts";
import { requireLiveKey } from "../checks/keys.ts";
import { authorOf, digestOf, type NewEvent, record } from "../record.ts";
import { type Store, transaction } from "../store.ts";
import { lockReceipt } from "./lock.ts";
import { type ReceiptView, receiptColumns } from "./view.ts";

const receiptRow = readerOf<ReceiptView>(receiptColumns, "(receipt)");
const REPORT = `select place, ${receiptRow.sql} as receipt from counterfoil.report_outcomes($1, $2, $3, $4)`;

async function storeAll(db: Queries, calls: Calls<[Caller, report: object]>): Promise<(ReceiptView | undefined)[]> {
  const [[by]] = calls;
  const reports = JSON.stringify(calls.map(([, report]) => report));
  const values = [by.tenant, by.kind === "key" ? by.id : null, authorOf(by), reports];
  const stored: ReceiptView[] = [];
  for (const { place, receipt } of (
    await db.$client.query<{ place: number; receipt: unknown[] }>(functionCall(REPORT), values)
  ).rows)
    stored[place - 1] = receiptRow.read(receipt);
  return stored;
}

/**
 * A service reports what became of an effect, or a person settles that.
 *
 * @param overLimit Given if the key is past its rate limit. It may then only report, for the first time, on a receipt that it consumed.
 */
export async function reportOutcome(
  store: Store,
  by: Caller,
  { receiptId, outcome, detail }: { receiptId: string; outcome: EffectOutcome; detail?: string },
  overLimit?: Refusal,
): Promise<ReceiptView> {
  const text = detail && withholdCredentials(detail);
  const event: NewEvent = { type: `outcome.${outcome}`, receiptId, detail: { digest: digestOf(text) } };
  const write = (db: Queries, isRuledOn: boolean): Promise<ReceiptView | undefined> =>
    db.batch(storeAll, [by, { id: receiptId, outcome, text: JSON.stringify(text), event, isRuledOn }], by.id);

  if (by.kind === "key") {
    const first = await write(store, false);
    if (first) return first;
    if (overLimit) throw overLimit;
    await requireLiveKey(store, by);
  }
  return transaction(store, async (tx) => {
    const { receipt, request } = await lockReceipt(tx, by.tenant, receiptId);
    const verdict = refuseHandler(by, request) ?? judgeReport(receipt, outcome, by.kind);
    if (verdict instanceof Refusal) return verdict;
    const isRetry = outcome === receipt.outcome && (text ?? null) === receipt.outcomeDetail;
    if (verdict === "repeat" || isRetry) return receipt;
    // The row is locked, so the write fails only if the key has just expired or been revoked.
    if (verdict === "store") return (await write(tx, true)) ?? badKey();

    // Someone was wrong about whether the effect happened, which an auditor will want to know.
    await record(tx, by, {
      type: "outcome.disputed",
      requestId: receipt.requestId,
      receiptId,
      detail: { code: outcome },
    });
    return new Refusal("CONFLICT", `This outcome is final, as ${receipt.outcome}. Your report is in the audit log.`, {
      state: receipt.outcome ?? undefined,
    });
  });
}
