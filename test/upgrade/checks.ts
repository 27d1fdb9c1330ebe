/** What this build must make of the data that `populate` had a release store. */
import { join } from "node:path";
import { signIn } from "@counterfoil/sdk/testing";
import { Webhook } from "standardwebhooks";
import { expect } from "vitest";
import { newPasskey } from "../support/authenticator.ts";
import { newDataDir, run, serveForTest } from "../support/commands.ts";
import { newDatabase, runSql } from "../support/database.ts";
import { answerOf, httpCaller } from "../support/http.ts";
import { dumpSchema } from "../support/schema-dump.ts";
import { approveWithPasskey, strictCaller } from "./populate.ts";

const OPEN = ["pending", "halfApproved", "unused"];

/** Starts this build on the old data, and returns callers that hold the old sessions, passkeys and key. */
export async function serveUpgraded(saved, env) {
  const { url, stop, output } = await serveForTest({ ...env, COUNTERFOIL_WEBHOOK_NETWORKS: "127.0.0.1" });
  const as = (name) => strictCaller(url, { cookie: saved.cookies[name], origin: url });
  const service = strictCaller(url, { authorization: `Bearer ${saved.keys.live}` });
  return {
    ...{ saved, env, url, stop, output, service },
    databaseUrl: (await run("database url", env)).stdout.trim(),
    ann: as("ann"),
    approve: (name, request) => approveWithPasskey(as(name), newPasskey(url, saved.passkeys[name]), request),
    consume: async ({ tool, args, receipt }) =>
      answerOf(await service("receipts.consume", { tool, args, receiptId: receipt.id })),
  };
}

/** As after an upgrade in place. */
export async function expectOpenIsKept({ saved, ann, approve, consume }) {
  expect(await ann("freezes.list")).toMatchObject(saved.freezes);
  for (const request of OPEN.map((name) => saved.requests[name]))
    expect(await ann("requests.get", { id: request.id })).toMatchObject(request);

  const { pending, halfApproved, unused } = saved.requests;
  const approved = await ann("requests.decide", {
    id: pending.id,
    fingerprint: pending.fingerprint,
    decision: "approve",
  });
  const { receipt } = await approve("carol", halfApproved);
  expect(receipt.approvedBy).toEqual(["bob@example.com", "carol@example.com"]);
  for (const request of [unused, { ...halfApproved, receipt }, { ...pending, receipt: approved.receipt }])
    expect([await consume(request), await consume(request)]).toEqual(["ALLOW", "DENY_USED"]);
}

/** As after a restore. It ends by lifting the stop. */
export async function expectOpenIsVoid({ saved, ann, service, consume }) {
  const { pending, halfApproved, unused } = saved.requests;
  for (const { id, args, fingerprint, decisions } of [pending, halfApproved])
    expect(await ann("requests.get", { id })).toMatchObject({ state: "cancelled", args, fingerprint, decisions });
  expect(await consume(unused)).toBe("DENY_REVOKED");

  const freezes = await ann("freezes.list");
  const isOld = ({ id }) => saved.freezes.some((freeze) => freeze.id === id);
  const stops = freezes.filter((freeze) => !isOld(freeze));
  expect([freezes.filter(isOld), stops]).toMatchObject([saved.freezes, [{ tool: "*", actor: "*" }]]);
  const action = { tool: "refund.create", args: { order: "2001", amount: 1 } };
  const allowed = { ...action, receipt: (await service("requests.propose", action)).receipt };
  expect(await consume(allowed)).toBe("DENY_FROZEN");
  await ann("freezes.lift", { id: stops[0].id });
  expect([await consume(unused), await consume(allowed)]).toEqual(["DENY_REVOKED", "ALLOW"]);
}

async function expectRecords({ saved, ann, service, consume, databaseUrl }) {
  for (const [path, input, reply] of saved.settings) expect(await ann(path, input), path).toMatchObject(reply);
  for (const [name, request] of Object.entries(saved.requests).filter(([name]) => !OPEN.includes(name)))
    expect(await ann("requests.get", { id: request.id }), name).toMatchObject(request);
  const { items: events } = await ann("events.list", { limit: 100 });
  expect(events.slice(-saved.events.length)).toMatchObject(saved.events);

  const { used, invalidated, erased } = saved.requests;
  expect([await consume(used), await consume(invalidated)]).toEqual(["DENY_USED", "DENY_INVALIDATED"]);
  const again = await service("requests.propose", { tool: used.tool, args: used.args, idempotencyKey: "used" });
  expect([again.id, again.fingerprint]).toEqual([used.id, used.fingerprint]);

  const find = async (value) => (await ann("requests.list", { value })).items.map(({ id }) => id);
  await expect.poll(() => find("order 8841")).toEqual([used.id]);
  // Only the index of this release has the starts of words.
  expect(await find("orde 8841")).toEqual([used.id]);
  expect([erased.args, await find("forget-me")]).toEqual([null, []]);
  const holding = `select tablename from pg_tables where schemaname = 'counterfoil'
    and query_to_xml(format('select t::text from counterfoil.%I t', tablename), false, false, '')::text like $1`;
  expect(await runSql(databaseUrl, holding, ["%8841%"])).toContainEqual({ tablename: "requests" });
  expect(await runSql(databaseUrl, holding, ["%forget%"])).toEqual([]);
}

async function expectCredentials({ saved, url }) {
  const me = async (name) => httpCaller(url, await signIn(url, `${name}@example.com`, saved.password))("me");
  expect(await me("bob")).toMatchObject({ tenant: "acme", roles: ["approver"], groups: ["finance"] });
  await strictCaller(url)("invitations.accept", { token: saved.invitation, password: saved.password });
  expect(await me("erin")).toMatchObject({ tenant: "acme" });
  const retired = httpCaller(url, { authorization: `Bearer ${saved.keys.revoked}` });
  expect(answerOf(await retired("keys.self"))).toBe("UNAUTHENTICATED");
}

/** The old tool, policy, passkeys and destinations, on a new request. */
async function expectNewApproval({ saved, service, approve, consume }, receiver) {
  const action = { tool: "refund.create", args: { order: "2002", amount: 600 } };
  const request = await service("requests.propose", action);
  expect(request).toMatchObject({ state: "pending", rule: "large-refunds" });
  const sentTo = (path) => receiver.got.find((got) => got.path === path && got.body.includes(request.id));
  await expect.poll(() => sentTo("/webhook") && sentTo("/slack")).toBeDefined();
  const { body, headers } = sentTo("/webhook");
  expect(new Webhook(saved.signingSecret).verify(body, headers).data.requestId).toBe(request.id);

  expect((await approve("bob", request)).state).toBe("pending");
  expect(await consume({ ...action, receipt: (await approve("carol", request)).receipt })).toBe("ALLOW");
}

async function expectLog({ saved, env }) {
  const since = ["--since", join(saved.folder, "checkpoint.txt")];
  const file = join(newDataDir(), "export.jsonl");
  for (const [args, words] of [
    [["check", "--tenant", "acme", ...since], "The tables agree with the log."],
    [["export", "--tenant", "acme", "--out", file], "Exported"],
    [["verify", file, "--key", saved.logKey, ...since], "The log continues the earlier checkpoint."],
  ]) {
    expect(await run(["audit", ...args], env)).toEqual({ code: 0, stdout: expect.stringContaining(words), stderr: "" });
  }
}

/** All that holds however the data came here. Call it once what was open has been checked. */
export async function expectAllElseIsKept(upgraded, receiver) {
  expect(await dumpSchema(upgraded.databaseUrl)).toBe(await dumpSchema(await newDatabase()));
  await expectRecords(upgraded);
  await expectCredentials(upgraded);
  await expectNewApproval(upgraded, receiver);
  await expectLog(upgraded);
  expect([await upgraded.stop(), upgraded.output.stderr]).toEqual([0, ""]);
}
