/** A change of policy or people is held up here by a lock, as it would be by tens of thousands of open requests. */
import { EventEmitter, once } from "node:events";
import { beforeEach, describe, expect, test, vi } from "vitest";
import * as evaluation from "../../packages/db/src/access/changes/evaluate-requests.ts";
import { holdLock } from "../support/database.ts";
import { answerOf, httpCaller } from "../support/http.ts";
import { logOf } from "../support/log.ts";
import { startServer } from "../support/server.ts";
import { newTenant, verdictOn } from "../support/tenant.ts";

const { evaluateRequests } = evaluation;

const server = await startServer();
const replica = await startServer({ databaseUrl: server.databaseUrl });
let t: Awaited<ReturnType<typeof newTenant>>;
let admin: typeof t.approver;
beforeEach(async () => {
  t = await newTenant(server);
  admin = await t.newUser("admin", "admin");
});

const DOOMED = { args: { doomed: true } };
const DENY_DOOMED = { when: "has(args.doomed)", effect: "deny" };
const faults = () => logOf(server.db, t.slug).faults();
const stateOf = async ({ id }) => (await t.service("requests.get", { id })).state;

/** Starts a change that has to write to this row, and leaves it waiting. The result lets it finish. */
async function holdUp(table, { id }, change) {
  const lock = await holdLock(server.databaseUrl, table, id);
  const changing = change();
  await lock.untilBlocking(1);
  return () => lock.release().then(() => changing);
}

describe.each([
  ["policy", () => t.setRules(DENY_DOOMED)],
  ["people", () => t.update({ email: t.approver.email, active: false })],
])("during a change of %s", (_, change) => {
  test("consumes, revocations and a stop get through, and after it nothing that it ended does", async () => {
    const [used, revoked, ended] = [await t.approved(DOOMED), await t.approved(DOOMED), await t.approved(DOOMED)];
    const [key, slow] = [await t.newKey(), await t.propose(DOOMED)];
    const finish = await holdUp("requests", slow, change);

    expect(answerOf(await t.consume({ ...DOOMED, receiptId: used.id }))).toBe("ALLOW");
    expect((await admin("receipts.revoke", { receiptId: revoked.id })).state).toBe("revoked");
    expect((await admin("keys.revoke", { id: key.id })).revokedAt).not.toBeNull();
    expect((await admin("freezes.create", { tool: "other" })).tool).toBe("other");
    await finish();

    expect(answerOf(await t.consume({ ...DOOMED, receiptId: ended.id }))).toBe("DENY_REVOKED");
    expect((await t.events(used.requestId)).at(-1)).toBe("receipt.consumed");
    expect((await t.events(revoked.requestId)).slice(3)).toEqual(["receipt.revoked"]);
    expect(await faults()).toBe("");
  });

  test("a receipt that someone holds keeps no other from its consume", async () => {
    const [free, held] = [await t.approved(DOOMED), await t.approved(DOOMED)];
    const finish = await holdUp("receipts", held, change);
    expect(answerOf(await t.consume({ ...DOOMED, receiptId: free.id }))).toBe("ALLOW");
    await finish();
    expect(answerOf(await t.consume({ ...DOOMED, receiptId: held.id }))).toBe("DENY_REVOKED");
  });
});

test("a change of policy gives way to a person's removal on another server, and then takes effect once", async () => {
  const [receipt, slow] = [await t.approved(), await t.propose(DOOMED)];
  await t.newUser("bob", "approver");
  const finish = await holdUp("requests", slow, () => t.setRules(DENY_DOOMED));

  const elsewhere = httpCaller(replica.url, { ...admin.headers, origin: replica.url });
  expect(await elsewhere("people.update", { email: t.approver.email, active: false })).toMatchObject({ active: false });
  expect(answerOf(await t.consume({ receiptId: receipt.id }))).toBe("DENY_REVOKED");

  expect(await finish()).toMatchObject({ version: 1, changed: true });
  expect(await stateOf(slow)).toBe("rejected");
  expect((await t.events(null)).slice(-2)).toEqual(["user.deactivated", "policy.changed"]);
  expect(await faults()).toBe("");
});

test("an admin who is removed while their change gives way does not make it", async () => {
  const [slow, other] = [await t.propose(DOOMED), await t.newUser("other", "admin")];
  const source = JSON.stringify({ rules: [{ name: "doomed", ...DENY_DOOMED }] });
  const finish = await holdUp("requests", slow, () => other("policy.set", { source }));
  await admin("people.update", { email: other.email, active: false });
  expect(answerOf(await finish())).toBe("PERMISSION_REJECTED");
  expect(await stateOf(slow)).toBe("pending");
});

test("a request that is cancelled while the change waits for it stays cancelled", async () => {
  const request = await t.propose(DOOMED);
  const lock = await holdLock(server.databaseUrl, "requests", request.id);
  const cancelling = t.service("requests.cancel", { id: request.id });
  await lock.untilBlocking(1);
  const changing = t.setRules(DENY_DOOMED);
  await lock.untilBlocking(2);
  await lock.release();
  await Promise.all([cancelling, changing]);
  expect(await t.events(request.id)).toEqual(["request.proposed", "request.cancelled"]);
  expect(await faults()).toBe("");
});

test("many requests are evaluated with no lock held, and what is proposed or approved meanwhile is not missed", async () => {
  const many = await Promise.all(Array.from({ length: 300 }, (_, n) => t.propose(n % 2 ? DOOMED : {})));
  const steps = new EventEmitter();
  vi.spyOn(evaluation, "evaluateRequests").mockImplementationOnce(async function* (...given) {
    steps.emit("paused");
    await once(steps, "resumed");
    yield* evaluateRequests(...given);
  });
  const changing = t.setRules(DENY_DOOMED);
  await once(steps, "paused");
  const late = await t.propose(DOOMED);
  const { receipt } = await t.approver("requests.decide", verdictOn(many[1]));
  steps.emit("resumed");
  await changing;

  expect(await stateOf(late)).toBe("rejected");
  expect(answerOf(await t.consume({ ...DOOMED, receiptId: receipt.id }))).toBe("DENY_REVOKED");
  expect((await t.approver("requests.count")).total).toBe(150);
  expect(await faults()).toBe("");
});

test("slow rules let other calls in between two requests", async () => {
  const ids = [(await t.propose()).id, (await t.propose()).id];
  const steps = [];
  const evaluate = () => {
    steps.push("evaluated");
    setImmediate(() => steps.push("other call"));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    return { effect: "allow", rule: null };
  };
  for await (const batch of evaluateRequests(server.db, t.slug, ids, { readsArgs: false, evaluate }))
    expect(batch).toHaveLength(2);
  expect(steps.slice(0, 3)).toEqual(["evaluated", "other call", "evaluated"]);
});
