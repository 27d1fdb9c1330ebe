import type { Verdict } from "@counterfoil/core/gate";
import { sign } from "@/api/passkeys.ts";
import { type ApprovalRequest, client } from "@/api/trpc.ts";

/** @param fingerprint The fingerprint of the action on screen. A passkey signs it, if the rule needs one. */
export async function sendDecision(
  { id, terms }: ApprovalRequest,
  fingerprint: string,
  decision: Verdict,
  comment = "",
): Promise<void> {
  const passkey =
    terms?.passkey && decision === "approve"
      ? await sign({ purpose: "decide", requestId: id, fingerprint, decision })
      : undefined;
  const typed = comment.trim() || undefined;
  try {
    await client.requests.decide.mutate({ id, fingerprint, decision, comment: typed, passkey });
  } catch (error) {
    // The reply may have been lost, or this may be a repeat. If this very decision is stored, it has succeeded.
    const [me, status] = await Promise.all([client.me.query(), client.requests.standing.query({ id })]).catch(() => []);
    const isStored = status?.decisions.some(
      (one) => one.by === me?.email && one.decision === decision && one.comment === (typed ?? null) && !one.voidedAt,
    );
    if (!isStored) throw error;
  }
}
