import type { ApprovalRequest, Client } from "@counterfoil/sdk";
import { CommandChanged } from "./change.ts";
import { log } from "./terminal.ts";

/**
 * Makes sure that nobody can use this request, once this process is certain not to run the command. A pending request
 * is cancelled. An unused receipt is invalidated if the command has changed, and otherwise revoked.
 */
export async function withdraw({ requests, receipts }: Client, id: string, cause: unknown): Promise<void> {
  try {
    let request: ApprovalRequest = await requests.get.query({ id });
    // The cancel fails if someone decides first, and then the request is read again.
    if (request.state === "pending")
      request = await requests.cancel.mutate({ id }).catch(() => requests.get.query({ id }));
    if (request.state === "pending") throw new Error("It is still pending.");
    if (request.receipt?.state !== "unused") return;

    const { tool, actor, receipt } = request;
    if (cause instanceof CommandChanged && cause.action) {
      // Presenting the changed action is always denied, which ends the receipt and shows the approver both versions.
      const presented = { receiptId: receipt.id, tool, actor, args: cause.action };
      if ((await receipts.consume.mutate(presented).catch(() => undefined))?.decision === "DENY_CHANGED") return;
    }
    await receipts.revoke.mutate({ receiptId: receipt.id, comment: "The command was not started." });
  } catch (error) {
    log(`The request ${id} could not be withdrawn: ${(error as Error).message}`);
  }
}
