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
  await client.requests.decide.mutate({ id, fingerprint, decision, comment: comment.trim() || undefined, passkey });
}
