import type { User } from "@counterfoil/core/caller";
import { decide, type Verdict } from "@counterfoil/core/request";
import { digestOf } from "../audit/record.ts";
import { type Database, transaction } from "../database.ts";
import { issueReceipt } from "../receipts/issue.ts";
import { decisions } from "../schema/gate.ts";
import { lockRequest } from "./lock.ts";
import type { RequestView } from "./view.ts";

export interface DecideInput {
  id: string;
  fingerprint: string;
  decision: Verdict;
  comment?: string;
}

export function decideRequest(db: Database, user: User, input: DecideInput): Promise<RequestView> {
  const { id: requestId, fingerprint, decision, comment } = input;
  return transaction(db, async (tx) => {
    const { request, clock, moveTo } = await lockRequest(tx, user, requestId);
    const { next, refusal } = decide(request, user, input, clock);
    const closed = await moveTo(next, refusal ? {} : { fingerprint, digest: digestOf(comment) });
    if (refusal) return refusal;

    await tx
      .insert(decisions)
      .values({ tenant: user.tenant, requestId, email: user.email, decision, comment, decidedAt: clock.now });
    const receipt = next === "approved" ? await issueReceipt(tx, user, request, clock.now) : null;
    return { ...closed, decisions: [{ by: user.email, decision, comment: comment ?? null, at: clock.now }], receipt };
  });
}
