import { startTestGate } from "@counterfoil/sdk/testing";
import { afterAll, expect, test } from "vitest";
import { setUp } from "./set-up.mjs";

const server = await startTestGate();
const { update, alice, bob, admin, end } = await setUp(server);
afterAll(() => end().then(server.stop));

const A = { operation: "update", id: 7, body: "v2", version: 1 };
const as = { actor: alice.email };
const rows = async (sql) => (await admin.query({ text: sql, rowMode: "array" })).rows;
const documents = () => rows("select id, body, version from docs order by id");
const receiptOf = async ({ requestId: id }) => (await server.gate.client.requests.get.query({ id })).receipt;
const NOT_APPROVED = { status: "denied", decision: "DENY_UNKNOWN" };

/** Stops the database's clock at `time`, for as long as `work` takes. */
async function at(time, work) {
  const [[original]] = await rows("select pg_get_functiondef('counterfoil.clock'::regproc)");
  await admin.query(
    `create or replace function counterfoil.clock() returns timestamptz language sql as $$ select '${time}'::timestamptz $$`,
  );
  return work().finally(() => admin.query(original));
}

test("an edit runs only as its owner approved it, in time, and once", async () => {
  for (const malformed of [
    { ...A, owner: "bob" },
    { ...A, operation: "delete" },
  ]) {
    await expect(update.present(malformed, as)).rejects.toMatchObject({ reason: "SCHEMA_REJECTED" });
  }
  expect(await update.present(A, as)).toEqual(NOT_APPROVED);
  expect(await update.propose(A, { actor: bob.email })).toEqual({ status: "unauthorized" });
  const request = await update.propose(A, as);
  await expect(bob.approve(request)).rejects.toMatchObject({ reason: "PERMISSION_REJECTED" });

  await alice.approve(request);
  expect(await rows("select state, length(fingerprint) from counterfoil.receipts")).toEqual([["unused", 64]]);
  for (const other of [
    { ...A, id: 8 },
    { ...A, body: "v3" },
  ])
    expect(await update.present(other, as)).toEqual(NOT_APPROVED);
  expect(await documents()).toEqual([
    [7, "v1", 1],
    [8, "private", 1],
  ]);

  const brief = await update.propose(A, { ...as, receiptTtlSeconds: 1 });
  await alice.approve(brief);
  const { expiresAt } = await receiptOf(brief);
  expect((await at(expiresAt, () => update.resume(brief.requestId, as))).status).toBe("expired");

  expect(await update.present(A, as)).toMatchObject({ status: "ran", value: 2 });
  // With no usable receipt, the answer is the newest one's: the one that expired.
  expect((await update.present(A, as)).status).toBe("expired");
  expect((await update.resume(request.requestId, as)).status).toBe("used");

  expect(await documents()).toEqual([
    [7, "v2", 2],
    [8, "private", 1],
  ]);
  expect(await receiptOf(request)).toMatchObject({ state: "consumed", outcome: "succeeded" });
  // The same transaction wrote all three rows.
  const writers = await rows(`select xmin::text from docs where id = 7 union all select xmin::text from doc_events
    union all select xmin::text from counterfoil.receipts where state = 'consumed'`);
  expect(writers).toEqual(Array(3).fill(writers[0]));
});

test("nothing is written if the version or the owner has changed since the approval", async () => {
  await admin.query("insert into docs values (9, 'alice@example.com', 'old', 1)");
  const request = await update.propose({ ...A, id: 9 }, as);
  await alice.approve(request);
  await admin.query("update docs set version = 5 where id = 9");
  await expect(update.resume(request.requestId, as)).rejects.toThrow("no longer at version 1");
  await admin.query("update docs set version = 1, owner = 'bob@example.com' where id = 9");
  expect((await update.resume(request.requestId, as)).status).toBe("unauthorized");
  expect(
    await rows("select body, (select count(*)::int from doc_events where doc_id = 9) from docs where id = 9"),
  ).toEqual([["old", 0]]);
  expect((await receiptOf(request)).state).toBe("unused");
});
