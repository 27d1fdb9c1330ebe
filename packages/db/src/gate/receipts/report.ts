import { Refusal } from "@counterfoil/core";
import type { Caller, Key } from "@counterfoil/core/gate";
import { type EffectOutcome, judgeReport, refuseHandler } from "@counterfoil/core/gate";
import { withholdCredentials } from "@counterfoil/core/text";
import { type Calls, share } from "../../postgres/batch.ts";
import { callFunction, type Database, type Queries, transaction } from "../../postgres/database.ts";
import { readerOf } from "../../postgres/row-reader.ts";
import { receipts } from "../../schema/gate.ts";
import { requireLiveKey } from "../checks/keys.ts";
import { authorOf, digestOf, record } from "../record.ts";
import { receiptById } from "./close.ts";
import { lockReceipt } from "./lock.ts";
import { type ReceiptView, receiptColumns } from "./view.ts";

const receiptRow = readerOf<ReceiptView>(receiptColumns, "(receipt)");
const REPORT = `select place, ${receiptRow.sql} as receipt from counterfoil.report_outcomes($1, $2, $3, $4)`;

async function reportAll(db: Queries, calls: Calls<[Key, report: object]>): Promise<(ReceiptView | undefined)[]> {
  const [[key]] = calls;
  const values = [key.tenant, key.id, authorOf(key), JSON.stringify(calls.map(([, report]) => report))];
  const reported: ReceiptView[] = [];
  for (const { place, receipt } of await callFunction<{ place: number; receipt: unknown[] }>(db, REPORT, values))
    reported[place - 1] = receiptRow.read(receipt);
  return reported;
}

/**
 * A service's report. The usual one, the first, by the key that consumed the receipt, takes one statement.
 *
 * @param overLimit The answer to any other, if the key is past its rate limit.
 */
export async function reportAsService(
  db: Database,
  key: Key,
  { receiptId, outcome, detail }: { receiptId: string; outcome: EffectOutcome; detail?: string },
  overLimit: Refusal | undefined,
): Promise<ReceiptView> {
  const text = detail && withholdCredentials(detail);
  const report = { id: receiptId, outcome, detail: JSON.stringify(text), eventDetail: { digest: digestOf(text) } };
  const receipt = await share(db, reportAll, [key, report], key.id);
  if (receipt) return receipt;
  if (overLimit) throw overLimit;
  await requireLiveKey(db, key);
  return reportOutcome(db, key, receiptId, outcome, detail);
}

/** A service reports what became of an effect, or a person settles it. `given` is the one's detail, or the other's note. */
export function reportOutcome(
  db: Database,
  by: Caller,
  receiptId: string,
  outcome: EffectOutcome,
  given: string | undefined,
): Promise<ReceiptView> {
  const text = given && withholdCredentials(given);
  return transaction(db, async (tx) => {
    const { receipt, request } = await lockReceipt(tx, by.tenant, receiptId);
    const verdict = refuseHandler(by, request) ?? judgeReport(receipt, outcome, by.kind);
    if (verdict instanceof Refusal) return verdict;
    const isRetry = outcome === receipt.outcome && (text ?? null) === receipt.outcomeDetail;
    if (verdict === "repeat" || isRetry) return receipt;

    const event = { requestId: receipt.requestId, receiptId };
    if (verdict === "contradiction") {
      // Someone was wrong about whether the effect happened, which an auditor will want to know.
      await record(tx, by, { ...event, type: "outcome.disputed", detail: { code: outcome } });
      return new Refusal("CONFLICT", `This outcome is final, as ${receipt.outcome}. Your report is in the audit log.`, {
        state: receipt.outcome ?? undefined,
      });
    }
    const change =
      by.kind === "key"
        ? { outcome, outcomeDetail: text ?? null }
        : { outcome, settledBy: by.email, settleNote: text ?? null };
    await tx
      .update(receipts)
      .set({ ...change, outcomeDueAt: null })
      .where(receiptById(by.tenant, receiptId));
    await record(tx, by, { ...event, type: `outcome.${outcome}`, detail: { digest: digestOf(text) } });
    return { ...receipt, ...change };
  });
}
