import { randomUUID } from "node:crypto";
import { createGate, NothingHappened } from "@counterfoil/sdk";
import * as fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { takeOverClock } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { startProxy } from "../support/proxy.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const setClock = await takeOverClock(server.db);
let t: Awaited<ReturnType<typeof newTenant>>;
beforeEach(async () => {
  await setClock(0);
  t = await newTenant(server);
});
const define = (run, url = server.url) =>
  createGate({ url, key: t.service.key }).tool({ name: "send", input: {}, run });
const report = (receiptId, outcome, detail = undefined) => t.service("receipts.report", { receiptId, outcome, detail });
const latest = async () => (await t.approver("receipts.list")).items[0];
const unsettled = async (user = t.approver) => (await user("receipts.unsettled")).items.map(({ id }) => id);

test.each([
  [new Error("timed out \ud83d"), "unknown", "timed out \ufffd"],
  [new NothingHappened("refused"), "failed", "refused"],
  ["not an error", "unknown", null],
])("an effect that throws %s is reported as %s", async (error, outcome, outcomeDetail) => {
  await expect(define(() => Promise.reject(error))({}, { onPending: t.decide })).rejects.toBe(error);
  expect(await latest()).toMatchObject({ outcome, outcomeDetail });
});

test("an inner effect's certainty says nothing of the outer one", async () => {
  const inner = define(() => Promise.reject(new NothingHappened("refused")));
  await expect(
    define(() => inner({ inner: true }, { onPending: t.decide }))({}, { onPending: t.decide }),
  ).rejects.toThrow("refused");
  expect((await t.approver("receipts.list")).items.map(({ outcome }) => outcome)).toEqual(["failed", "unknown"]);
});

test("a report that fails hides neither the effect's result nor its error", async () => {
  const url = await startProxy(server.url, (procedure, forward) =>
    procedure === "receipts.report" ? "{}" : forward(),
  );
  expect(await define(() => 42, url)({}, { onPending: t.decide })).toMatchObject({
    status: "ran",
    value: 42,
    reported: false,
  });
  await expect(define(() => Promise.reject(new Error("mine")), url)({}, { onPending: t.decide })).rejects.toThrow(
    "mine",
  );
});

test("only a consumed receipt has an outcome; a final one stays, and a contradiction is recorded", async () => {
  const { id, requestId } = await t.approved();
  expect(await report(id, "succeeded")).toMatchObject({ refused: "CONFLICT", state: "unused" });
  const attemptId = randomUUID();
  await t.consume({ attemptId });
  for (const outcome of ["unknown", "unknown", "succeeded", "succeeded", "unknown"]) await report(id, outcome);
  expect(await report(id, "failed")).toMatchObject({ refused: "CONFLICT", state: "succeeded" });
  expect((await t.events(requestId)).slice(4)).toEqual([
    "outcome.unknown",
    "outcome.succeeded",
    "outcome.disputed failed",
  ]);
  expect(await t.consume({ attemptId })).not.toHaveProperty("sameAttempt");
  await expect(
    server.sql("update counterfoil.receipts set outcome = 'failed' where id = $1", [id]),
  ).rejects.toMatchObject({ constraint: "receipts_keep_a_final_outcome" });
});

test("after a crash the outcome turns unknown and waits; a late report or a person settles it, and nothing runs again", async () => {
  const [late, crashed] = [await t.approved(), await t.approved()];
  await t.consume({ receiptId: late.id, reportWithinSeconds: 60 });
  await t.consume({ receiptId: crashed.id });
  const settle = (outcome, note = "Checked the bank.") =>
    t.approver("receipts.settle", { receiptId: crashed.id, outcome, note });
  await setClock(60);
  await expect.poll(() => unsettled()).toEqual([late.id]);
  expect(answerOf(await settle("failed"))).toBe("CONFLICT");
  expect((await report(late.id, "succeeded")).outcome).toBe("succeeded");

  await setClock(900);
  await expect.poll(() => unsettled()).toEqual([crashed.id]);
  expect([await settle("failed", " "), await settle("unknown")].map(answerOf)).toEqual([
    "INVALID_INPUT",
    "INVALID_INPUT",
  ]);
  expect(await settle("failed")).toMatchObject({
    outcome: "failed",
    settledBy: t.approver.email,
    settleNote: "Checked the bank.",
  });
  expect((await t.events(crashed.requestId)).slice(4)).toEqual(["outcome.unknown NO_REPORT", "outcome.failed"]);
  expect([await unsettled(), answerOf(await t.consume({ receiptId: crashed.id }))]).toEqual([[], "DENY_USED"]);
});

test("what policy allowed is an admin's to settle", async () => {
  await t.setRules({ effect: "allow" });
  const [admin, { receipt }] = [await t.newUser("admin", "admin"), await t.propose()];
  await t.consume();
  await report(receipt.id, "unknown");
  expect([await unsettled(), await unsettled(admin)]).toEqual([[], [receipt.id]]);
  const settlement = { receiptId: receipt.id, outcome: "succeeded", note: "Seen." };
  expect([
    answerOf(await t.approver("receipts.settle", settlement)),
    (await admin("receipts.settle", settlement)).outcome,
  ]).toEqual(["PERMISSION_REJECTED", "succeeded"]);
});

test("with requests and replies dropped at random, no effect runs twice, and each consumed receipt gets an outcome", async () => {
  await t.setRules({ effect: "allow", receiptTtlSeconds: 3600 });
  const fates = await fc.sample(fc.constantFrom("pass", "pass", "drop request", "drop reply"), {
    seed: 1,
    numRuns: 50_000,
  });
  const url = await startProxy(server.url, async (_, forward, response) => {
    const fate = fates.pop();
    const reply = fate !== "drop request" && (await forward());
    return fate === "pass" ? reply : response.destroy();
  });
  const runs = [];
  const send = define(({ n }, { receiptId }) => runs.push({ n, receiptId }), url);
  // Two callers for each action, each of which keeps trying, as a job queue would.
  const insist = (n) =>
    send({ n }, { idempotencyKey: `job ${n}` }).catch((error) =>
      error.reason === "UNAVAILABLE" ? insist(n) : Promise.reject(error),
    );
  const results = await Promise.all(Array.from({ length: 300 }, (_, index) => insist(index % 150)));

  expect(new Set(runs.map(({ n }) => n)).size).toBe(runs.length);
  expect(results.filter(({ status }) => status === "ran")).toHaveLength(runs.length);
  expect(runs.length).toBeGreaterThan(120);
  await setClock(900);
  const outcomes = () =>
    server.sql("select id, outcome from counterfoil.receipts where tenant = $1 and state = 'consumed'", [t.slug]);
  await expect.poll(async () => (await outcomes()).filter(({ outcome }) => outcome).length).toBe(150);
  const ran = new Set(runs.map(({ receiptId }) => receiptId));
  expect(
    (await outcomes()).filter(({ id, outcome }) => outcome !== "unknown" && !(outcome === "succeeded" && ran.has(id))),
  ).toEqual([]);
});
