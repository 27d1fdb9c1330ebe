import { Refusal } from "@counterfoil/core";
import type { Author } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { WITHOUT_ARGS } from "../../gate/arguments.ts";
import { now } from "../../gate/clock.ts";
import { expireOne } from "../../gate/expire.ts";
import { receiptById } from "../../gate/receipts/close.ts";
import { authorOf, type Operator, record } from "../../gate/record.ts";
import { byId, type RequestView, selectRequests } from "../../gate/requests/view.ts";
import { type Store, transaction } from "../../gate/store.ts";
import { tenantOfReceipt } from "../../postgres/ids.ts";
import { decisions, receipts, requests } from "../../schema/gate.ts";
import { forgetValues } from "../../search/backlog.ts";

export interface Erasure {
  requestId: string;
  erasedAt: Date;
  /** It had been erased before, and nothing has changed. */
  isRepeat: boolean;
}

/** Erases the tenant's finished requests that match, each with its event, in one commit. Returns their ids. */
export function eraseFinished(store: Store, tenant: string, author: Author, which: SQL | undefined): Promise<string[]> {
  return transaction(store, async (tx) => {
    const isFinished = sql`counterfoil.is_finished(${tenant}, ${requests.id} collate "default")`;
    const erased = await tx
      .update(requests)
      .set({ ...WITHOUT_ARGS.request, reason: null, erasedAt: now })
      .where(and(eq(requests.tenant, tenant), which, isNull(requests.erasedAt), isFinished))
      .returning({ requestId: requests.id, at: requests.erasedAt });
    const ids = erased.map(({ requestId }) => requestId);
    if (ids.length === 0) return ids;

    await tx
      .update(decisions)
      .set({ comment: null })
      .where(and(eq(decisions.tenant, tenant), inArray(decisions.requestId, ids)));
    await tx
      .update(receipts)
      .set({ ...WITHOUT_ARGS.receipt, revokeComment: null, outcomeDetail: null, settleNote: null })
      .where(and(eq(receipts.tenant, tenant), inArray(receipts.requestId, ids)));
    await forgetValues(tx, tenant, ids);
    const events = erased.map(({ requestId, at }) => ({
      type: "request.erased" as const,
      author,
      requestId,
      at: at as Date,
    }));
    await record(tx, { kind: "operator", tenant }, events);
    return ids;
  });
}

function whyUnfinished({ state, receipt }: RequestView): string {
  if (state === "pending") return "it is pending. Have it rejected or cancelled first";
  if (receipt?.state === "unused") return `its receipt is unused. Revoke ${receipt.id} first, or let it expire`;
  if (receipt?.outcome === "unknown") return "its outcome is unknown. Settle that first";
  return "its outcome is awaited. Try again once the service has reported it";
}

/** Erases one request, named by its own id or its receipt's. */
export async function eraseRequest(store: Store, by: User | Operator, id: string): Promise<Erasure> {
  const { tenant } = by;
  const [{ requestId = id } = {}] = tenantOfReceipt(id)
    ? await store.select({ requestId: receipts.requestId }).from(receipts).where(receiptById(tenant, id))
    : [];
  await expireOne(store, tenant, requestId);
  const erased = await eraseFinished(store, tenant, authorOf(by), eq(requests.id, requestId));

  const [request] = await selectRequests(store, byId(tenant, requestId));
  if (!request) throw new Refusal("NOT_FOUND", "There is no such request or receipt in this tenant. Check its id.");
  if (request.erasedAt) return { requestId, erasedAt: request.erasedAt, isRepeat: erased.length === 0 };
  throw new Refusal("CONFLICT", `This request cannot be erased yet: ${whyUnfinished(request)}.`);
}
