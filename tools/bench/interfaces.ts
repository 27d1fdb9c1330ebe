/** The calls of a cycle, through each interface that a service can use. */
import assert from "node:assert/strict";
import { type ApprovalRequest, createClient } from "@counterfoil/sdk";
import type { Site } from "./cycles/contender.ts";
import { mutate, post } from "./post.ts";

export interface Calls {
  propose(input: { tool: string; args: object; idempotencyKey?: string }): Promise<ApprovalRequest>;
  consume(input: { tool: string; args: object; receiptId: string; attemptId: string }): Promise<{ decision: string }>;
  report(input: { receiptId: string; outcome: "succeeded" }): Promise<{ outcome: string | null }>;
}

/** Approves a request as a signed-in person, with one HTTP call. Returns the receipt's id. */
export async function approve({ url, person }: Site, { id, state, fingerprint }: ApprovalRequest): Promise<string> {
  assert.equal(state, "pending");
  const input = { id, fingerprint, decision: "approve" };
  const { receipt } = await mutate<ApprovalRequest>(url, person, "requests.decide", input);
  assert(receipt?.requestId === id && receipt.state === "unused");
  return receipt.id;
}

export const interfaces = {
  client(site: Site): Calls {
    const { requests, receipts } = createClient(site);
    return { propose: requests.propose.mutate, consume: receipts.consume.mutate, report: receipts.report.mutate };
  },
  http({ url, key }: Site): Calls {
    const headers = { authorization: `Bearer ${key}` };
    return {
      propose: (input) => mutate(url, headers, "requests.propose", input),
      consume: (input) => mutate(url, headers, "receipts.consume", input),
      report: (input) => mutate(url, headers, "receipts.report", input),
    };
  },
  rest({ url, key }: Site): Calls {
    const headers = { authorization: `Bearer ${key}` };
    return {
      propose: (input) => post(`${url}/v1/requests`, headers, input),
      consume: (input) => post(`${url}/v1/consume`, headers, input),
      report: ({ receiptId, outcome }) => post(`${url}/v1/receipts/${receiptId}/report`, headers, { outcome }),
    };
  },
};
