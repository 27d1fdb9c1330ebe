import { expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);

test("a decline by idempotency key follows a lapsed approval to the one that replaced it", async () => {
  const [action, idempotencyKey] = [{ tool: "any", args: { n: crypto.randomUUID() } }, crypto.randomUUID()];
  const first = await t.propose({ ...action, idempotencyKey, receiptTtlSeconds: 1 });
  await t.decide(first);
  await expect.poll(async () => (await t.service("requests.get", { id: first.id })).receipt.state).toBe("expired");
  const { receipt } = await t.decide(await t.propose({ ...action, idempotencyKey: `again:${first.id}` }));
  expect(await t.service("receipts.decline", { ...action, idempotencyKey: "another" })).toEqual({ receiptId: null });
  expect(await t.service("receipts.decline", { ...action, idempotencyKey })).toEqual({ receiptId: receipt.id });
});
