import type { ApprovalRequest, Client } from "@counterfoil/sdk";
import { Changed } from "./change.ts";
import { say } from "./terminal.ts";

/** Leaves nothing to approve or to use, once it is certain that this process will not run the command. */
export async function withdraw({ requests, receipts }: Client, id: string, why: unknown): Promise<void> {
  try {
    let request: ApprovalRequest = await requests.get.query({ id });
    // An approval may get in first.
    if (request.state === "pending")
      request = await requests.cancel.mutate({ id }).catch(() => requests.get.query({ id }));
    if (request.state === "pending") throw new Error("It is still pending.");
    if (request.receipt?.state !== "unused") return;

    const { tool, actor, receipt } = request;
    if (why instanceof Changed && why.action) {
      // It differs, so it can only be denied. That ends the receipt, and shows the approver both actions.
      const presented = { receiptId: receipt.id, tool, actor, args: why.action };
      if ((await receipts.consume.mutate(presented).catch(() => undefined))?.decision === "DENY_CHANGED") return;
    }
    await receipts.revoke.mutate({ receiptId: receipt.id, comment: "The command was not started." });
  } catch (error) {
    say(`The request ${id} could not be withdrawn: ${(error as Error).message}`);
  }
}
