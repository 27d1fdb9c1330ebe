/**
 * Random decisions, policy edits and changes of membership. Whenever a consume is allowed, an
 * independent ledger must show a quorum of distinct people who are eligible under the policy of
 * that moment.
 */
import { randomUUID } from "node:crypto";
import { openStore } from "@counterfoil/db";
import { createKey, createTenant, createUser } from "@counterfoil/db/access";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { explain } from "../../apps/api/src/services/errors.ts";
import { findMember, selectMembers } from "../../packages/db/src/gate/checks/members.ts";
import { newPasskey } from "../support/authenticator.ts";
import { directCallers, ORIGIN } from "../support/context.ts";
import { newDatabase } from "../support/database.ts";
import { logOf } from "../support/log.ts";
import { runsOf } from "./runs.ts";

const db = openStore(await newDatabase(), { role: "serve" });
const callerFor = directCallers(db);

const PEOPLE = [0, 1, 2, 3];
const person = fc.constantFrom(...PEOPLE);
const often = (usual, ...rare) => fc.constantFrom(usual, usual, usual, ...rare);
const ask = fc.record({
  effect: fc.constant("ask"),
  quorum: fc.constantFrom(1, 2, 2, 3),
  groups: often(undefined, ["a"], ["b"]),
  actorApproval: fc.constantFrom("never", "may", "must"),
  passkey: often(false, true),
});
const rule = fc.oneof(
  { weight: 6, arbitrary: ask },
  { weight: 1, arbitrary: fc.constantFrom({ effect: "allow" }, { effect: "deny" }) },
);
const policy = fc.record({ large: rule, small: fc.option(rule, { nil: undefined }) });
const op = (weight, name, fields) => ({ weight, arbitrary: fc.record({ name: fc.constant(name), ...fields }) });
const back = often(0, 1, 2);

const operation = fc.oneof(
  op(3, "propose", { actor: person, amount: often(900, 100), named: often(undefined, [0, 1, 2]) }),
  op(12, "approve", { person, back, withPasskey: often(true, false) }),
  op(3, "consume", { back }),
  op(2, "policy", { policy }),
  op(2, "member", {
    person,
    active: often(true, false),
    isApprover: often(true, false),
    groups: fc.subarray(["a", "b"]),
  }),
  op(1, "resetPasskeys", { person }),
);

const tally = { allowedByPeople: 0, allowedByQuorum: 0, revoked: 0, voided: 0 };

async function newWorld(firstPolicy) {
  const tenant = randomUUID();
  const emails = PEOPLE.map((n) => `p${n}@${tenant}.example`);
  await createTenant(db, tenant);
  await createUser(db, tenant, { email: `admin@${tenant}.example`, passwordHash: "" }, { roles: ["admin", "auditor"] });
  for (const email of emails)
    await createUser(db, tenant, { email, passwordHash: "" }, { roles: ["approver"], groups: ["a", "b"] });
  const [admin, ...people] = (await selectMembers(db, tenant)).map((account) =>
    callerFor(async () => {
      const { id, email, roles, groups, active } = await findMember(db, tenant, account.email);
      return { kind: "user", tenant, id, email, groups, roles: active ? roles : [] };
    }),
  );
  const key = await createKey(db, { kind: "operator", tenant }, { name: "bot", actors: ["*"] });
  const service = callerFor(async () => ({ kind: "key", tenant, ...key }));
  await service.tools.register({ tool: "pay", inputSchema: {} });

  // The ledger: what has been asked for and acknowledged, and nothing that the product worked out.
  const ledger = {
    policy: undefined,
    members: PEOPLE.map(() => ({ active: true, isApprover: true, groups: ["a", "b"] })),
    passkeys: [],
    requests: [],
  };
  const attempt = (call) =>
    call.catch((error) => expect(["PERMISSION_REJECTED", "CONFLICT"]).toContain(explain(error).reason) && undefined);
  const enrol = async (n) => {
    const passkey = newPasskey(ORIGIN);
    if (await attempt(people[n].passkeys.begin().then((begun) => people[n].passkeys.add(passkey.create(begun)))))
      ledger.passkeys[n] = passkey;
  };

  function expectQuorum({ actor, amount, named, approvals }) {
    let terms = (amount > 500 ? ledger.policy.large : ledger.policy.small) ?? { effect: "ask" };
    if (terms.effect === "allow" && !named) return;
    expect(terms.effect).not.toBe("deny");
    terms = { quorum: 1, actorApproval: "never", ...terms };
    const eligible = approvals.filter(({ by, passkey }) => {
      const { active, isApprover, groups } = ledger.members[by];
      const fits = (!terms.groups || groups.includes(terms.groups[0])) && (!named || named.includes(by));
      return (
        active &&
        isApprover &&
        fits &&
        (by !== actor || terms.actorApproval !== "never") &&
        (!terms.passkey || (passkey && passkey === ledger.passkeys[by]))
      );
    });
    const distinct = new Set(eligible.map(({ by }) => by));
    expect(distinct.size).toBeGreaterThanOrEqual(terms.quorum);
    if (terms.actorApproval === "must") expect(distinct).toContain(actor);
    tally[terms.quorum > 1 ? "allowedByQuorum" : "allowedByPeople"]++;
  }

  const actions = {
    async propose({ actor, amount, named }) {
      const action = { tool: "pay", actor: emails[actor], args: { amount, id: randomUUID() } };
      const { id, fingerprint } = await service.requests.propose({
        ...action,
        approvers: named?.map((n) => emails[n]),
      });
      ledger.requests.push({ id, fingerprint, action, actor, amount, named, approvals: [] });
    },
    async approve({ person: by, back, withPasskey }) {
      const request = ledger.requests.at(-1 - back);
      if (!request) return;
      const { id, fingerprint } = request;
      const passkey = withPasskey ? ledger.passkeys[by] : undefined;
      const decide = async () => {
        const proof = passkey?.get(
          await people[by].passkeys.challenge({ purpose: "decide", requestId: id, fingerprint, decision: "approve" }),
        );
        return people[by].requests.decide({ id, fingerprint, decision: "approve", passkey: proof });
      };
      if (await attempt(decide())) request.approvals.push({ by, passkey });
    },
    async consume({ back }) {
      const request = ledger.requests.at(-1 - back);
      if (!request) return;
      const { decision } = await service.receipts.consume(request.action);
      if (decision === "ALLOW") expectQuorum(request);
      if (decision === "DENY_REVOKED") tally.revoked++;
    },
    async policy({ policy }) {
      const rules = [
        { name: "large", when: "amount > 500", ...policy.large },
        policy.small && { name: "small", ...policy.small },
      ];
      await admin.policy.set({ source: JSON.stringify({ rules: rules.filter(Boolean) }) });
      ledger.policy = policy;
    },
    async member({ person: n, active, isApprover, groups }) {
      await admin.people.update({ email: emails[n], active, roles: isApprover ? ["approver"] : [], groups });
      ledger.members[n] = { active, isApprover, groups };
    },
    async resetPasskeys({ person: n }) {
      await admin.people.resetPasskeys({ email: emails[n] });
      ledger.passkeys[n] = undefined;
      await enrol(n);
    },
  };

  /** The inbox's SQL and the review page's code must name the same people. */
  async function expectInboxesToAgree() {
    const pending = (await admin.requests.list({ state: "pending" })).items;
    const standings = await Promise.all(pending.toReversed().map(({ id }) => admin.requests.standing({ id })));
    tally.voided += pending.filter(({ decisions }) => decisions.some(({ voidedAt }) => voidedAt)).length;
    for (const n of PEOPLE) {
      const { items = [] } = (await attempt(people[n].requests.inbox())) ?? {};
      expect(items.map(({ id }) => id)).toEqual(
        standings.filter(({ waitingFor }) => waitingFor.includes(emails[n])).map(({ id }) => id),
      );
    }
  }

  for (const n of PEOPLE) await enrol(n);
  await actions.policy({ policy: firstPolicy });
  return {
    run: (step) => actions[step.name](step),
    countReceipts: async () => (await admin.receipts.list({ limit: 100 })).items.length,
    audit: async () => expect(await logOf(db, tenant).faults()).toBe(""),
    async finish() {
      await expectInboxesToAgree();
      for (const back of ledger.requests.keys()) await actions.consume({ back });
    },
  };
}

const { seed, numRuns } = runsOf(40);
const operations = fc.array(operation, { minLength: 40, maxLength: 50 });
const isChange = ({ name }) => ["policy", "member", "resetPasskeys"].includes(name);

test("in any order, nothing is allowed without its quorum, and no change approves anything", {
  timeout: 600_000,
}, async () => {
  const property = fc.asyncProperty(policy, operations, async (first, steps) => {
    const world = await newWorld(first);
    for (const step of steps) {
      const before = isChange(step) && (await world.countReceipts());
      await world.run(step);
      if (isChange(step)) expect(await world.countReceipts()).toBe(before);
    }
    await world.finish();
    await world.audit();
  });
  await fc.assert(property, { seed, numRuns, endOnFailure: true });
  // The runs mean little unless each of these happened.
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(2);
});

test("nor when proposals and decisions race with the changes", { timeout: 600_000 }, async () => {
  const property = fc.asyncProperty(policy, operations, async (first, steps) => {
    const world = await newWorld(first);
    // Each change runs at the same time as the calls that came before it, and is followed by a consume of everything.
    let racing = [];
    for (const step of steps.filter(({ name }) => name !== "consume")) {
      racing.push(step);
      if (!isChange(step)) continue;
      await Promise.all(racing.map(world.run));
      await world.finish();
      racing = [];
    }
    await world.finish();
    await world.audit();
  });
  await fc.assert(property, { seed, numRuns: numRuns / 2, endOnFailure: true });
});
