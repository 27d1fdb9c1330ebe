/** Has a release store one of everything. It goes through the API and the command alone, as a user would. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { signIn } from "@counterfoil/sdk/testing";
import { challengeFor, enrol } from "../support/authenticator.ts";
import { httpCaller } from "../support/http.ts";

const POLICY = `# Comments are kept.
rules:
  - { name: no-deletes, tools: "*.delete", effect: deny, message: Archive it instead. }
  - name: large-refunds
    tools: refund.*
    when: amount > 500
    effect: ask
    groups: [finance]
    quorum: 2
    passkey: true
    receiptTtlSeconds: 3600
  - { name: small-refunds, tools: refund.*, when: amount < 10, effect: allow }
`;

const REFUND = {
  type: "object",
  properties: { order: { type: "string" }, amount: { type: "number" }, note: { type: "string" } },
  required: ["order", "amount"],
};

const PASSWORD = "a made-up password";
const tokenOf = (link) => link.split("#token=")[1];

/** Like `httpCaller`, but a refusal throws. */
export function strictCaller(url, headers = {}) {
  const call = httpCaller(url, headers);
  const strict = async (path, input = {}) => {
    const reply = await call(path, input);
    if (reply?.refused) throw new Error(`${path}: ${reply.message}`);
    return reply;
  };
  return Object.assign(strict, { headers });
}

async function addPeople({ url, setupLink }) {
  const anyone = strictCaller(url);
  const session = async (name) => strictCaller(url, await signIn(url, `${name}@example.com`, PASSWORD));
  const account = { tenant: "acme", email: "ann@example.com", password: PASSWORD };
  await anyone("setup.complete", { token: tokenOf(setupLink), ...account });
  const ann = await session("ann");
  const invite = async (name) => {
    const grant = { email: `${name}@example.com`, roles: ["approver"], groups: ["finance"] };
    return tokenOf((await ann("invitations.create", grant)).url);
  };
  for (const name of ["bob", "carol", "dave"])
    await anyone("invitations.accept", { token: await invite(name), password: PASSWORD });
  await ann("people.update", { email: "dave@example.com", active: false });
  return { ann, bob: await session("bob"), carol: await session("carol"), invitation: await invite("erin") };
}

export async function approveWithPasskey(person, passkey, { id, fingerprint }) {
  const proof = passkey.get(await challengeFor(person, { id, fingerprint }));
  return person("requests.decide", { id, fingerprint, decision: "approve", comment: "Checked.", passkey: proof });
}

/** Returns each request's id under a name for its state. */
async function addRequests(service, ann, signers) {
  await service("tools.register", { tool: "refund.create", description: "Refunds an order", inputSchema: REFUND });
  await service("tools.register", { tool: "order.delete", inputSchema: {} });
  const requests = {};
  const propose = async (name, args, tool = "refund.create") => {
    const request = await service("requests.propose", {
      tool,
      args,
      reason: `About ${args.order}`,
      idempotencyKey: name,
    });
    requests[name] = request.id;
    return { ...request, args };
  };
  const sign = async (request, count) => {
    for (const [person, passkey] of signers.slice(0, count)) await approveWithPasskey(person, passkey, request);
    return request;
  };
  const use = async ({ tool, args }) => {
    const { receiptId } = await service("receipts.consume", { tool, args });
    await service("receipts.report", { receiptId, outcome: "succeeded", detail: `Refunded ${args.order}` });
  };

  await use(await sign(await propose("used", { order: "8841", amount: 700.5, note: "tab\t\\.\n nul\0 é😀" }), 2));
  await use(await sign(await propose("erased", { order: "forget-me", amount: 800 }), 2));
  await ann("erasure.erase", { id: requests.erased });
  const { tool, args, receipt } = await propose("invalidated", { order: "1001", amount: 5 });
  await service("receipts.consume", { tool, args: { ...args, amount: 6 }, receiptId: receipt.id });
  await propose("denied", { order: "1002" }, "order.delete");
  const { id, fingerprint } = await propose("rejected", { order: "1003", amount: 50 });
  await ann("requests.decide", { id, fingerprint, decision: "reject", comment: "Already refunded." });
  await propose("pending", { order: "1004", amount: 60 });
  await sign(await propose("halfApproved", { order: "1005", amount: 900 }), 1);
  await sign(await propose("unused", { order: "1006", amount: 1000 }), 2);
  return requests;
}

/** What an admin can read, each as a procedure, its input and its reply. A later release may add fields, and change none. */
async function readSettings(ann) {
  const read = async (path, input = {}) => [path, input, await ann(path, input)];
  const readWithout = async (path, field) => [
    path,
    {},
    (await ann(path)).map((row) => ({ ...row, [field]: undefined })),
  ];
  return Promise.all([
    ...["people.list", "destinations.list", "tools.list", "policy.list", "erasure.retention"].map((path) => read(path)),
    read("policy.get"),
    read("policy.get", { version: 1 }),
    // The tests themselves change these.
    readWithout("keys.list", "lastUsedAt"),
    readWithout("invitations.list", "expiresAt"),
  ]);
}

/**
 * Fills a new server, and writes to `folder` its backup, its audit files and, as saved.json, what it answered.
 *
 * @param command Runs the release's command on that server's data.
 * @param receiverPort Where on loopback its destinations point.
 */
export async function populate(server, command, receiverPort, folder) {
  const { ann, bob, carol, invitation } = await addPeople(server);
  const passkeys = { bob: await enrol(bob, server.url), carol: await enrol(carol, server.url) };
  await ann("policy.set", { source: "rules: [{ name: everything, effect: ask }]" });
  await ann("policy.set", { source: POLICY });
  await ann("erasure.setRetention", { days: 36500 });
  const live = await ann("keys.create", { name: "billing", tools: ["refund.*", "order.*"] });
  const revoked = await ann("keys.create", { name: "retired" });
  await ann("keys.revoke", { id: revoked.id });
  await ann("freezes.create", { tool: "order.*", comment: "Until the stocktaking ends." });
  const destination = (kind) =>
    ann("destinations.create", {
      kind,
      name: kind,
      url: `http://127.0.0.1:${receiverPort}/${kind}`,
      events: ["request.pending"],
    });

  const service = strictCaller(server.url, { authorization: `Bearer ${live.key}` });
  const ids = await addRequests(service, ann, [
    [bob, passkeys.bob],
    [carol, passkeys.carol],
  ]);
  const { signingSecret } = await destination("webhook");
  await destination("slack");

  const audit = (...args) => command(["audit", ...args, "--tenant", "acme"]);
  writeFileSync(join(folder, "checkpoint.txt"), await audit("checkpoint"));
  writeFileSync(join(folder, "proof.jsonl"), (await ann("log.proof", { id: ids.used })).file);
  await audit("export", "--out", join(folder, "export.jsonl"));

  const requests = {};
  // The link names a port that a later server will not have.
  for (const [name, id] of Object.entries(ids))
    requests[name] = { ...(await ann("requests.get", { id })), url: undefined };
  const saved = {
    password: PASSWORD,
    cookies: { ann: ann.headers.cookie, bob: bob.headers.cookie, carol: carol.headers.cookie },
    passkeys: { bob: passkeys.bob.saved, carol: passkeys.carol.saved },
    keys: { live: live.key, revoked: revoked.key },
    invitation,
    receiverPort,
    signingSecret,
    logKey: (await audit("key")).trim(),
    requests,
    settings: await readSettings(ann),
    freezes: await ann("freezes.list"),
    events: (await ann("events.list", { limit: 100 })).items,
  };
  writeFileSync(join(folder, "saved.json"), `${JSON.stringify(saved, null, 1)}\n`);
  await command(["backup", join(folder, "backup.gz")]);
}

export const readSaved = (folder) => ({ ...JSON.parse(readFileSync(join(folder, "saved.json"), "utf8")), folder });
