/** Counterfoil's approval cycle through each interface. In each, a signed-in person approves over HTTP. */
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { type ApprovalRequest, createClient, createGate, type GuardedTool } from "@counterfoil/sdk";
import pg from "pg";
import { z } from "zod";
import { approve, type Calls, interfaces } from "../interfaces.ts";
import type { Cycle, Site } from "./contender.ts";
import { type Refund, refund } from "./refund.ts";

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
    return { lastStepMs, untilEffectMs: lastStepMs };
  };
}

export const client = (site: Site): Promise<Cycle> => through(site, interfaces.client(site));
export const http = (site: Site): Promise<Cycle> => through(site, interfaces.http(site));
export const rest = (site: Site): Promise<Cycle> => through(site, interfaces.rest(site));

type Refunded = { orderId: string; ranAt: number };

export function guard(site: Site): Cycle {
  const run = ({ orderId }: Refund): Refunded => ({ orderId, ranAt: performance.now() });
  return guarded(site, createGate(site).tool({ name: "order.refund", input: refund, run }));
}

/** The cycle through `databaseWrite`. Its effect is one insert, which commits with the consume and the outcome. */
export async function write(site: Site): Promise<Cycle> {
  const pool = new pg.Pool({ connectionString: site.databaseUrl });
  await pool.query("create table refunds (order_id text)");
  async function insert(tx: pg.PoolClient, { orderId }: Refund): Promise<Refunded> {
    const ranAt = performance.now();
    await tx.query("insert into refunds values ($1)", [orderId]);
    return { orderId, ranAt };
  }
  return guarded(site, createGate(site).databaseWrite({ name: "order.refund", input: refund, pool, write: insert }));
}

/** The cycle through a guard. Its last step includes waiting for the decision, the consume and the report. */
function guarded(site: Site, tool: GuardedTool<Refund, Refunded>): Cycle {
  return async (args) => {
    let approvedAt = 0;
    const onPending = async (request: ApprovalRequest): Promise<void> => {
      await approve(site, request);
      approvedAt = performance.now();
    };
    const result = await tool(args, { onPending });
    assert(result.status === "ran" && result.reported && result.value.orderId === args.orderId);
    return { lastStepMs: performance.now() - approvedAt, untilEffectMs: result.value.ranAt - approvedAt };
  };
}
