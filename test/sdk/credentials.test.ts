import { createGate, NothingHappened } from "@counterfoil/sdk";
import { expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);
await t.setRules({ tools: "effect", effect: "allow" });
const gate = createGate({ url: server.url, key: t.service.key });

const LEAK = "connect failed: postgres://u:hunter2@db";
const CLEAN = "connect failed: postgres://u:[withheld]@db";

async function storedFor(receiptId) {
  const [{ detail, note }] = await server.sql(
    "select outcome_detail::json as detail, settle_note::json as note from counterfoil.receipts where id = $1",
    [receiptId],
  );
  return { detail, note };
}

async function detailAfter(error) {
  let id = "";
  const run = (_, { receiptId }) => {
    id = receiptId;
    throw error;
  };
  await expect(gate.tool({ name: "effect", input: {}, run })({})).rejects.toBe(error);
  return (await storedFor(id)).detail;
}

test("an effect's error is stored without its credentials, and reaches the caller whole", async () => {
  for (const error of [new Error(LEAK), new NothingHappened(LEAK)]) {
    expect(await detailAfter(error)).toBe(CLEAN);
    expect(error.message).toBe(LEAK);
  }
});

test("cutting a long message short leaves no part of one", async () => {
  const key = "ghp_0123456789abcdefghijklmnopqrstuvwxyz";
  expect(await detailAfter(new Error(`${"x".repeat(985)} ${key}`))).not.toContain("0123");
});

test("the value of one of the process's secret variables is withheld, whatever it looks like", async () => {
  vi.stubEnv("SHOP_API_KEY", "plain.words+only");
  vi.stubEnv("SHOP_REGION", "northern-europe");
  onTestFinished(vi.unstubAllEnvs);
  expect(await detailAfter(new Error("plain.words+only is unknown in northern-europe"))).toBe(
    "[withheld] is unknown in northern-europe",
  );
});

test("the server withholds them from any report and from a person's note, and a retry adds no event", async () => {
  const { id: receiptId, requestId } = await t.approved();
  await t.consume();
  const report = (detail) => t.service("receipts.report", { receiptId, outcome: "unknown", detail });
  for (const _ of ["first", "retry"]) expect((await report(LEAK)).outcomeDetail).toBe(CLEAN);
  expect((await t.events(requestId)).filter((type) => type === "outcome.unknown")).toHaveLength(1);

  await report(`Again, ${LEAK}`);
  await t.approver("receipts.settle", { receiptId, outcome: "failed", note: LEAK });
  expect(await storedFor(receiptId)).toEqual({ detail: `Again, ${CLEAN}`, note: CLEAN });
});
