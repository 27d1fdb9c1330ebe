/** Random operations through the router, on real PostgreSQL. */
import { randomUUID } from "node:crypto";
import { openStore } from "@counterfoil/db";
import { createKey, createTenant, createUser, findAccount, freeze, liftFreeze } from "@counterfoil/db/access";
import { expireAll } from "@counterfoil/db/gate";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { explain } from "../../apps/api/src/services/errors.ts";
import { directCallers } from "../support/context.ts";
import { newDatabase, takeOverClock } from "../support/database.ts";
import { logOf } from "../support/log.ts";
import { Model } from "./model.ts";
import { runsOf } from "./runs.ts";

const db = openStore(await newDatabase(), { role: "serve" });
const setClock = await takeOverClock(db);
const callerFor = directCallers(db);

const [ANN, BOB] = ["ann@example.com", "bob@example.com"];
const mostly = (usual, ...rare) =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: fc.constantFrom(...rare) });
const action = fc.record({ actor: mostly("bot", ANN), tool: mostly("pay", "wipe"), n: mostly(1, 2, 2, -1) });
const key = mostly("wide", "narrow");
const person = fc.constantFrom(ANN, BOB);
const approvers = mostly(undefined, [ANN], [BOB]);
/** How far back from the newest record to pick one. */
const back = mostly(0, 1, 2, 5);
const attemptId = fc.constantFrom(
  undefined,
  undefined,
  ...[1, 2, 3].map((n) => `00000000-0000-4000-8000-00000000000${n}`),
);
const op = (weight, name, fields = {}) => ({ weight, arbitrary: fc.record({ name: fc.constant(name), ...fields }) });

const operation = fc.oneof(
  op(8, "propose", {
    key,
    action,
    approvers,
    idempotencyKey: mostly(undefined, "k"),
    requestTtl: mostly(60, 2),
    receiptTtl: fc.constantFrom(2, 5, 60),
  }),
  op(9, "decide", { person, back, decision: mostly("approve", "reject") }),
  op(9, "consume", { key, action, approvers, attemptId, back, byId: fc.boolean() }),
  op(1, "cancel", { key, back }),
  op(1, "revoke", { person, back }),
  op(1, "get", { back }),
  op(1, "sweep"),
  op(1, "freeze", { isOn: fc.constantFrom(true, false, false) }),
  op(4, "clock", { stepMs: fc.constantFrom(1, 1000, 1000, 1999, 2000, 5000, -500, -1000, -1001) }),
);

const seen = new Set();

async function run(operations) {
  const tenant = randomUUID();
  const model = new Model();
  await setClock(0);
  await createTenant(db, tenant);
  const as = (caller) => callerFor(async () => ({ tenant, ...caller }));
  const api = {};
  for (const email of [ANN, BOB]) {
    await createUser(db, tenant, (await findAccount(db, email)) ?? { email, passwordHash: "" }, {
      roles: ["approver"],
    });
    api[email] = as({ kind: "user", id: email, email, roles: ["approver"], groups: [] });
  }
  for (const [name, tools] of Object.entries({ wide: ["*"], narrow: ["pay"] })) {
    api[name] = as({
      kind: "key",
      ...(await createKey(db, { kind: "operator", tenant }, { name, tools, actors: ["*"] })),
    });
  }
  for (const tool of ["pay", "wipe"])
    await api.wide.tools.register({ tool, inputSchema: { properties: { n: { minimum: 0 } } } });

  const agree = async (expected, call, describe = (reply) => `${reply.state} ${reply.receipt?.state}`) => {
    const reply = await call.catch(explain);
    const refusal = reply instanceof Error && [reply.reason, reply.state].filter(Boolean).join(" ");
    expect(refusal || describe(reply)).toBe(expected);
    seen.add(expected);
    return reply;
  };

  for (const step of operations) {
    const request = model.requests.at(-1 - step.back);
    const receipt = model.receipts.at(-1 - step.back);
    const sent = step.action && {
      actor: step.action.actor,
      tool: step.action.tool,
      args: { n: step.action.n },
      approvers: step.approvers,
    };

    if (step.name === "clock") {
      model.now += step.stepMs;
      await setClock(model.now / 1000);
    } else if (step.name === "freeze" && step.isOn !== Boolean(model.freeze)) {
      const operator = { kind: "operator", tenant };
      if (!step.isOn) await liftFreeze(db, operator, model.freeze.id);
      model.freeze = step.isOn && (await freeze(db, operator, { tool: "pay" }));
      model.latestEvent = Math.max(model.latestEvent, model.now);
    } else if (step.name === "sweep") {
      model.sweep();
      await expireAll(db);
    } else if (step.name === "propose") {
      const terms = {
        idempotencyKey: step.idempotencyKey,
        requestTtlSeconds: step.requestTtl,
        receiptTtlSeconds: step.receiptTtl,
      };
      const reply = await agree(model.propose(step.key, step), api[step.key].requests.propose({ ...sent, ...terms }));
      if (reply.id) model.requests.at(-1).real ??= { id: reply.id, fingerprint: reply.fingerprint };
    } else if (step.name === "consume") {
      const named = step.byId ? receipt : undefined;
      const expected = model.consume(step.key, { ...step, receipt: named });
      const call = api[step.key].receipts.consume({ ...sent, receiptId: named?.id, attemptId: step.attemptId });
      const reply = await agree(expected.answer, call, ({ decision, sameAttempt }) =>
        sameAttempt ? `${decision} again` : decision,
      );
      expect(reply.receiptId).toBe(expected.receipt?.id);
    } else if (step.name === "revoke" && receipt) {
      await agree(
        model.revoke(step.person, receipt),
        api[step.person].receipts.revoke({ receiptId: receipt.id }),
        ({ state }) => state,
      );
    } else if (step.name === "decide" && request) {
      const call = api[step.person].requests.decide({ ...request.real, decision: step.decision });
      const reply = await agree(model.decide(step.person, request, step.decision), call);
      if (reply.receipt) request.receipt.id = reply.receipt.id;
    } else if (step.name === "cancel" && request) {
      await agree(model.cancel(step.key, request), api[step.key].requests.cancel({ id: request.real.id }));
    } else if (step.name === "get" && request) {
      await agree(model.get(request), api.wide.requests.get({ id: request.real.id }));
    }
  }

  const column = async (name, table) =>
    (
      await db.$client.query(`select ${name} as value from counterfoil.${table} where tenant = $1 order by id`, [
        tenant,
      ])
    ).rows.map(({ value }) => value);
  expect(await column("state", "requests")).toEqual(model.requests.map(({ state }) => state));
  expect(await column("state", "receipts")).toEqual(model.receipts.map(({ state }) => state));
  const events = (await column("type", "events")).filter((type) => /^(request|receipt|consume)\./.test(type));
  expect(events.sort()).toEqual(model.events.sort());
  expect(await logOf(db, tenant).faults()).toBe("");
}

test("random operations agree with the reference model", { timeout: 600_000 }, async () => {
  const { seed, numRuns } = runsOf(100);
  await fc.assert(fc.asyncProperty(fc.array(operation, { minLength: 60, maxLength: 80 }), run), {
    seed,
    numRuns,
    endOnFailure: true,
  });

  // The runs mean little unless they reach every row of the decision table.
  const denials = [
    "UNKNOWN",
    "SCOPE",
    "INVALIDATED",
    "USED",
    "USED again",
    "REVOKED",
    "EXPIRED",
    "CHANGED",
    "APPROVER",
    "FROZEN",
  ];
  expect([...seen]).toEqual(
    expect.arrayContaining(["ALLOW", "CLOCK_ROLLBACK", "CONFLICT expired", ...denials.map((name) => `DENY_${name}`)]),
  );
});
