import { describe, expect, test } from "vitest";
import { procedureTypes } from "../../apps/api/src/routers/procedures.ts";
import { newPasskey } from "../support/authenticator.ts";
import { httpCaller } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD } from "../support/tenant.ts";

const server = await startServer({ webhookNetworks: ["127.0.0.1"] });
const [t, other] = [await newTenant(server), await newTenant(server)];
const revoked = await t.newKey();
await revoked("requests.get", { id: "so that the server remembers it" });
await server.sql("update counterfoil.keys set revoked_at = now() where id = $1", [revoked.id]);

const callers = {
  nobody: httpCaller(server.url),
  revokedKey: revoked,
  approver: t.approver,
  auditor: await t.newUser("auditor", "auditor"),
  admin: await t.newUser("admin", "admin"),
  key: await t.newKey(),
  registerKey: await t.newKey({ abilities: ["register"] }),
  narrowKey: await t.newKey({ name: "other-bot", tools: ["other.*"] }),
  foreignUser: await other.newUser("everything", "approver", "auditor", "admin"),
  foreignKey: other.service,
};

const action = { tool: "any", args: {}, actor: "bot" };
const request = async () => ({ id: (await t.propose()).id });
const spare = await t.newUser("spare", "auditor");
const guest = { email: "guest@example.com", roles: ["admin"] };
const passkey = newPasskey(server.url);
async function inDoubt() {
  const { receiptId } = await t.consume({ receiptId: (await t.approved()).id });
  return (await t.service("receipts.report", { receiptId, outcome: "unknown" })).id;
}
// No test here causes the event, and a test message goes to this server, which answers 404.
const hook = { kind: "webhook", name: "hook", url: `${server.url}/hook`, events: ["outcome.disputed"] };
async function destination() {
  await server.sql("delete from counterfoil.destinations");
  return { id: (await callers.admin("destinations.create", hook)).id };
}
async function givenUp() {
  const insert = `insert into counterfoil.deliveries (tenant, destination_id, type, at, state)
    values ($1, 'removed', 'request.pending', now(), 'failed') returning id::int`;
  return (await server.sql(insert, [t.slug]))[0];
}
async function frozen() {
  await t.approved({ actor: "cold" });
  return { id: (await callers.admin("freezes.create", { actor: "cold" })).id };
}
const none = async () => ({});

/**
 * Each procedure's input, aimed at the first tenant's records, and what each caller gets:
 *   ok  a result      own  a result, with nothing of the first tenant's in it
 *   401 UNAUTHENTICATED   403 PERMISSION_REJECTED   404 NOT_FOUND   409 CONFLICT
 */
// biome-ignore format: a table
const table = {
  //                        nobody revoked approver auditor admin key register narrow foreignUser foreignKey
  "tools.register":       ["401   401     403      403     403   ok  ok       403    403         own", async () => ({ tool: "new", inputSchema: {} })],
  "tools.list":           ["401   401     403      ok      ok    403 403      403    own         403", none],
  "tools.letThrough":     ["401   401     403      403     ok    403 403      403    404         403", async () => ({ ...(await t.service("tools.register", { tool: "ticked", inputSchema: {} })), allowed: true })],
  "requests.propose":     ["401   401     403      403     403   ok  403      403    403         own", async () => action],
  "requests.get":         ["401   401     ok       ok      403   ok  ok       403    404         404", request],
  "requests.waitAny":     ["401   401     403      403     403   ok  ok       ok     403         ok", async () => ({ ids: [(await request()).id], timeoutMs: 0 })],
  "requests.wait":        ["401   401     ok       ok      403   ok  ok       403    404         404", async () => ({ ...(await request()), timeoutMs: 0 })],
  "requests.decide":      ["401   401     ok       403     403   403 403      403    404         403", async () => t.propose().then(({ id, fingerprint }) => ({ id, fingerprint, decision: "approve" }))],
  "requests.cancel":      ["401   401     403      403     403   ok  403      403    403         404", request],
  "requests.withdraw":    ["401   401     ok       403     403   403 403      403    404         403", async () => ({ id: (await t.propose({ actor: t.approver.email })).id })],
  "requests.mine":        ["401   401     ok       ok      ok    403 403      403    own         403", none],
  "decisions.list":       ["401   401     ok       ok      403   403 403      403    own         403", none],
  "downloads.link":       ["401   401     403      ok      403   403 403      403    own         403", async () => ({ view: "log", format: "jsonl" })],
  "freezes.receipts":     ["401   401     403      403     ok    403 403      403    own         403", frozen],
  "freezes.revokeReceipts": ["401 401     403      403     ok    403 403      403    own         403", frozen],
  "erasure.countDue":     ["401   401     403      403     ok    403 403      403    own         403", async () => ({ days: 1 })],
  "requests.review":      ["401   401     ok       ok      403   403 403      403    404         403", request],
  "requests.inbox":       ["401   401     ok       403     403   403 403      403    own         403", none],
  "requests.count":       ["401   401     ok       403     403   403 403      403    own         403", none],
  "requests.watch":       ["401   401     ok       ok      403   403 403      403    404         403", request],
  "requests.list":        ["401   401     ok       ok      403   403 403      403    own         403", none],
  "requests.sample":      ["401   401     ok       403     403   403 403      403    own         403", none],
  "receipts.consume":     ["401   401     403      403     403   ok  403      403    403         own", async () => ({ ...action, receiptId: (await t.approved()).id })],
  "receipts.revoke":      ["401   401     ok       403     ok    ok  ok       403    404         404", async () => ({ receiptId: (await t.approved()).id })],
  "receipts.list":        ["401   401     ok       ok      403   403 403      403    own         403", none],
  "events.list":          ["401   401     403      ok      403   403 403      403    own         403", none],
  "events.timeline":      ["401   401     ok       ok      403   403 403      403    404         403", request],
  "log.checkpoint":       ["401   401     403      ok      ok    403 403      403    own         403", none],
  "log.proof":            ["401   401     403      ok      403   403 403      403    404         403", request],
  "keys.list":            ["401   401     403      ok      ok    403 403      403    own         403", none],
  "keys.create":          ["401   401     403      403     ok    403 403      403    own         403", async () => ({ name: "new" })],
  "keys.revoke":          ["401   401     403      403     ok    403 403      403    404         403", async () => ({ id: (await t.newKey()).id })],
  "me":                   ["401   403     ok       ok      ok    403 403      403    own         403", none],
  "requests.standing":    ["401   401     ok       ok      403   403 403      403    404         403", request],
  "keys.rotate":          ["401   401     403      403     ok    403 403      403    404         403", async () => ({ id: (await t.newKey()).id })],
  "policy.get":           ["401   401     403      ok      ok    403 403      403    own         403", none],
  "policy.list":          ["401   401     403      ok      ok    403 403      403    own         403", none],
  "people.list":          ["401   401     403      ok      ok    403 403      403    own         403", none],
  "invitations.list":     ["401   401     403      ok      ok    403 403      403    own         403", none],
  "policy.preview":       ["401   401     403      403     ok    403 403      403    own         403", async () => ({ source: "rules: []" })],
  "policy.set":           ["401   401     403      403     ok    403 403      403    own         403", async () => ({ source: "rules: []" })],
  "people.update":        ["401   401     403      403     ok    403 403      403    404         403", async () => ({ email: spare.email, groups: ["new"] })],
  "people.resetPasskeys": ["401   401     403      403     ok    403 403      403    404         403", async () => ({ email: spare.email })],
  "invitations.create":   ["401   401     403      403     ok    403 403      403    own         403", async () => guest],
  "invitations.revoke":   ["401   401     403      403     ok    403 403      403    404         403", async () => ({ id: (await callers.admin("invitations.create", guest)).id })],
  "invitations.inspect":  ["404   404     404      404     404   404 404      404    404         404", async () => ({ token: "guess" })],
  "invitations.accept":   ["404   404     404      404     404   404 404      404    404         404", async () => ({ token: "guess" })],
  "freezes.list":         ["401   401     ok       ok      ok    403 403      403    own         403", none],
  "freezes.create":       ["401   401     403      403     ok    403 403      403    own         403", async () => ({ tool: "idle" })],
  "freezes.lift":         ["401   401     403      403     ok    403 403      403    404         403", async () => ({ id: (await callers.admin("freezes.create", { tool: "idle" })).id })],
  "erasure.erase":        ["401   401     403      403     ok    403 403      403    404         403", async () => ({ id: (await t.decide(await t.propose(), "reject")).id })],
  "erasure.retention":    ["401   401     403      ok      ok    403 403      403    own         403", none],
  "erasure.setRetention": ["401   401     403      403     ok    403 403      403    own         403", async () => ({ days: 30 })],
  "overview.get":         ["401   401     403      ok      403   403 403      403    own         403", async () => ({ edges: ["2027-01-01T00:00:00Z", "2027-01-02T00:00:00Z"] })],
  "receipts.locate":      ["401   401     ok       ok      ok    403 403      403    404         403", async () => ({ receiptId: (await t.approved()).id })],
  "passkeys.list":        ["401   401     ok       403     403   403 403      403    own         403", none],
  "passkeys.begin":       ["401   401     ok       403     403   403 403      403    own         403", none],
  "passkeys.add":         ["401   401     ok       403     403   403 403      403    403         403", async () => passkey.create(await t.approver("passkeys.begin"))],
  "passkeys.challenge":   ["401   401     ok       403     403   403 403      403    403         403", async () => ({ purpose: "remove-passkey", passkeyId: passkey.id })],
  "passkeys.remove":      ["401   401     409      403     403   403 403      403    404         403", async () => ({ id: passkey.id, proof: passkey.get({ nonce: "00", options: {} }) })],
  "tools.versions":       ["401   401     403      403     403   ok  ok       403    403         own", async () => ({ name: "any" })],
  "keys.self":            ["401   401     403      403     403   ok  ok       ok     403         own", none],
  "receipts.ticket":      ["401   401     403      403     403   ok  403      403    403         own", async () => ({ ...action, receiptId: (await t.approved()).id })],
  "receipts.decline":     ["401   401     403      403     403   ok  403      403    403         own", async () => ({ ...action, receiptId: (await t.approved()).id })],
  "receipts.closeTicket": ["401   401     403      403     403   ok  403      ok     403         own", async () => ({ receiptId: (await t.approved()).id, attemptId: crypto.randomUUID() })],
  "receipts.report":      ["401   401     403      403     403   ok  403      403    403         404", async () => ({ receiptId: await inDoubt(), outcome: "failed" })],
  "receipts.settle":      ["401   401     ok       403     ok    403 403      403    404         403", async () => ({ receiptId: await inDoubt(), outcome: "failed", note: "seen" })],
  "receipts.unsettled":   ["401   401     ok       ok      ok    403 403      403    own         403", none],
  "destinations.list":    ["401   401     403      ok      ok    403 403      403    own         403", none],
  "destinations.create":  ["401   401     403      403     ok    403 403      403    own         403", async () => hook],
  "destinations.update":  ["401   401     403      403     ok    403 403      403    404         403", destination],
  "destinations.remove":  ["401   401     403      403     ok    403 403      403    404         403", destination],
  "destinations.test":    ["401   401     403      403     ok    403 403      403    404         403", destination],
  "deliveries.list":      ["401   401     403      ok      ok    403 403      403    own         403", none],
  "deliveries.retry":     ["401   401     403      403     ok    403 403      403    404         403", givenUp],
  "mail.get":             ["401   401     ok       ok      ok    403 403      403    own         403", none],
  "mail.set":             ["401   401     ok       403     403   403 403      403    own         403", async () => ({ wanted: false })],
  "setup.status":         ["ok    ok      ok       ok      ok    ok  ok       ok     own         own", none],
  "setup.complete":       ["403   403     403      403     403   403 403      403    403         403", async () => ({ token: "guess", tenant: "x", email: "x@example.com", password: PASSWORD })],
};

const REASONS = { 401: "UNAUTHENTICATED", 403: "PERMISSION_REJECTED", 404: "NOT_FOUND", 409: "CONFLICT" };

/** Every row that the first tenant has, leaving out the record of a refused consume, and what background work writes. */
async function rowsOfTenant() {
  const tables = [
    "requests",
    "receipts",
    "decisions",
    "keys",
    "tools",
    "memberships",
    "policies",
    "passes",
    "invitations",
    "freezes",
    "passkeys",
    "destinations",
    "events",
  ];
  const rows = tables
    .map((name) => `select (to_jsonb(r) - 'last_used_at')::text as row from counterfoil.${name} r where tenant = $1`)
    .join(" union all ");
  return (
    await server.sql(`${rows} and type not in ('consume.refused', 'transaction.rolled_back') order by 1`, [t.slug])
  ).map(({ row }) => row);
}

test("the table has every procedure", () => {
  expect(Object.keys(table).sort()).toEqual([...procedureTypes.keys()].sort());
});

describe.each(Object.entries(table))("%s", (path, [row, makeInput]) => {
  const cells = row.split(/ +/);
  test.each(Object.keys(callers).map((name, column) => [name, cells[column]]))("as %s: %s", async (name, cell) => {
    const input = await makeInput();
    const before = await rowsOfTenant();
    const reply = await callers[name](path, input);

    if (cell === "ok" || cell === "own") expect(reply.refused).toBeUndefined();
    else expect([reply.refused, reply.status]).toEqual([REASONS[cell], Number(cell)]);
    if (cell === "own") {
      const ids = before.join().match(/(req|key|usr|inv|frz|dst)_[0-9a-f]{32}/g);
      for (const ours of new Set([t.slug, ...ids])) expect(JSON.stringify(reply)).not.toContain(ours);
    }
    if (cell !== "ok" || procedureTypes.get(path) === "query") expect(await rowsOfTenant()).toEqual(before);
  });
});

const mutations = Object.entries(table).filter(([path]) => procedureTypes.get(path) === "mutation");

test.each(mutations)("%s cannot be reached by GET", async (path, [, makeInput]) => {
  const input = encodeURIComponent(JSON.stringify(await makeInput()));
  const before = await rowsOfTenant();
  for (const { headers } of [callers.key, callers.approver, callers.admin]) {
    expect((await fetch(`${server.url}/trpc/${path}?input=${input}`, { headers })).ok).toBe(false);
  }
  expect(await rowsOfTenant()).toEqual(before);
});
