/** Counterfoil's cycle through each interface. In all of them a signed-in person approves, with one HTTP request each time. */
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { type ApprovalRequest, createClient, createGate } from "@counterfoil/sdk";
import { z } from "zod";
import { mutate, post } from "../post.ts";
import type { Cycle, Site } from "./contender.ts";
import { refund } from "./refund.ts";

interface Calls {
  propose(input: { tool: string; args: object; idempotencyKey: string }): Promise<ApprovalRequest>;
  consume(input: { tool: string; args: object; receiptId: string; attemptId: string }): Promise<{ decision: string }>;
  report(input: { receiptId: string; outcome: "succeeded" }): Promise<{ outcome: string | null }>;
}

/** Returns the receipt's id. */
async function approve({ url, person }: Site, { id, state, fingerprint }: ApprovalRequest): Promise<string> {
  assert.equal(state, "pending");
  const input = { id, fingerprint, decision: "approve" };
  const { receipt } = await mutate<ApprovalRequest>(url, person, "requests.decide", input);
  assert(receipt?.requestId === id && receipt.state === "unused");
  return receipt.id;
}

async function through(site: Site, calls: Calls): Promise<Cycle> {
  const definition = { tool: "order.refund.v1", inputSchema: z.toJSONSchema(refund) };
  const { tool } = await createClient(site).tools.register.mutate(definition);
  return async (args) => {
    const receiptId = await approve(site, await calls.propose({ tool, args, idempotencyKey: randomUUID() }));
    const started = performance.now();
    const answer = await calls.consume({ tool, args, receiptId, attemptId: randomUUID() });
    const lastStepMs = performance.now() - started;
    assert.deepEqual(answer, { decision: "ALLOW", receiptId });
    assert.equal((await calls.report({ receiptId, outcome: "succeeded" })).outcome, "succeeded");
    return lastStepMs;
  };
}

export function client(site: Site): Promise<Cycle> {
  const { requests, receipts } = createClient(site);
  return through(site, {
    propose: requests.propose.mutate,
    consume: receipts.consume.mutate,
    report: receipts.report.mutate,
  });
}

export function http(site: Site): Promise<Cycle> {
  const headers = { authorization: `Bearer ${site.key}` };
  return through(site, {
    propose: (input) => mutate(site.url, headers, "requests.propose", input),
    consume: (input) => mutate(site.url, headers, "receipts.consume", input),
    report: (input) => mutate(site.url, headers, "receipts.report", input),
  });
}

export function rest(site: Site): Promise<Cycle> {
  const headers = { authorization: `Bearer ${site.key}` };
  return through(site, {
    propose: (input) => post(`${site.url}/v1/requests`, headers, input),
    consume: (input) => post(`${site.url}/v1/consume`, headers, input),
    report: ({ receiptId, outcome }) => post(`${site.url}/v1/receipts/${receiptId}/report`, headers, { outcome }),
  });
}

/** The guard makes a fifth call, to learn of the decision. Its last step covers that and the consume. */
export function guard(site: Site): Cycle {
  const tool = createGate(site).tool({
    name: "order.refund",
    input: refund,
    run: ({ orderId }) => ({ orderId, ranAt: performance.now() }),
  });
  return async (args) => {
    let approvedAt = 0;
    const onPending = async (request: ApprovalRequest): Promise<void> => {
      await approve(site, request);
      approvedAt = performance.now();
    };
    const result = await tool(args, { onPending });
    assert(result.status === "ran" && result.reported && result.value.orderId === args.orderId);
    return result.value.ranAt - approvedAt;
  };
}
