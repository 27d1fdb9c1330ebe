import { beforeEach, expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
let t: Awaited<ReturnType<typeof newTenant>>;
let former: typeof t.approver;
let present: typeof t.approver;
let receipt: { id: string; requestId: string };

// The approver is in both groups, so the receipt outlives the change of policy.
beforeEach(async () => {
  t = await newTenant(server);
  [former, present] = [await t.newUser("former", "approver"), await t.newUser("present", "approver")];
  await t.update({ email: t.approver.email, groups: ["sales", "finance"] });
  await t.update({ email: former.email, groups: ["sales"] });
  await t.update({ email: present.email, groups: ["finance"] });
  await t.setRules({ effect: "ask", groups: "sales" });
  receipt = await t.approved();
  await t.setRules({ effect: "ask", groups: "finance" });
});

const REFUSED = { refused: "PERMISSION_REJECTED", message: "Policy asks for an approver in finance." };

test("those whom the policy now asks may read and list an approved request, and those it asked before may not", async () => {
  const id = receipt.requestId;
  for (const [path, input] of [
    ["requests.get", { id }],
    ["requests.review", { id }],
    ["requests.standing", { id }],
    ["receipts.locate", { receiptId: receipt.id }],
  ]) {
    expect(await former(path, input)).toMatchObject(REFUSED);
    expect((await present(path, input)).refused).toBeUndefined();
  }
  for (const path of ["requests.list", "receipts.list"]) {
    expect((await former(path)).items).toEqual([]);
    expect((await present(path)).items).toHaveLength(1);
  }
});

test("the same people may revoke its receipt", async () => {
  expect((await present("requests.standing", { id: receipt.requestId })).mayRevoke).toBe(true);
  expect(await former("receipts.revoke", { receiptId: receipt.id })).toMatchObject(REFUSED);
  expect((await present("receipts.revoke", { receiptId: receipt.id })).state).toBe("revoked");
});

test("and settle its outcome", async () => {
  await t.consume();
  await t.service("receipts.report", { receiptId: receipt.id, outcome: "unknown" });
  expect((await former("receipts.unsettled")).items).toEqual([]);
  expect((await present("receipts.unsettled")).items).toHaveLength(1);
  const settlement = { receiptId: receipt.id, outcome: "failed", note: "Looked." };
  expect(await former("receipts.settle", settlement)).toMatchObject(REFUSED);
  expect((await present("receipts.settle", settlement)).outcome).toBe("failed");
});

test("a change back gives it back", async () => {
  await t.setRules({ effect: "ask", groups: "sales" });
  expect((await present("receipts.revoke", { receiptId: receipt.id })).refused).toBe("PERMISSION_REJECTED");
  expect((await former("receipts.revoke", { receiptId: receipt.id })).state).toBe("revoked");
});
