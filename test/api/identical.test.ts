import { expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);
const identicalTo = async ({ id }) => (await t.approver("requests.standing", { id })).identical;

test("a request names the identical ones that are open or have just run, and no others", async () => {
  const args = { order: 17 };
  const first = await t.propose({ args });
  await t.propose({ args: { order: 18 } });
  await (await newTenant(server)).propose({ args });
  expect(await identicalTo(first)).toEqual([]);
  const second = await t.propose({ args });
  expect(await identicalTo(second)).toMatchObject([{ id: first.id, state: "pending" }]);
  const { receipt } = await t.decide(first);
  expect(await identicalTo(second)).toMatchObject([{ id: first.id, state: "approved" }]);
  await t.consume({ args, receiptId: receipt.id });
  expect(await identicalTo(second)).toMatchObject([{ id: first.id, state: "consumed" }]);
  expect(await identicalTo(first)).toEqual([]);
  await t.service("receipts.report", { receiptId: receipt.id, outcome: "failed" });
  expect(await identicalTo(second)).toEqual([]);
});

test("one that the approver may not read is mentioned without its id", async () => {
  const args = { order: 19 };
  await t.propose({ args, approvers: ["someone.else@example.com"] });
  expect(await identicalTo(await t.propose({ args }))).toMatchObject([{ id: null, state: "pending" }]);
});
