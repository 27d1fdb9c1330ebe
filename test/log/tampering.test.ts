import { verify } from "@counterfoil/core/audit";
import { expect, test } from "vitest";
import { sealedHistory } from "../support/sealed-history.ts";
import { startServer } from "../support/server.ts";

const server = await startServer({ webhookNetworks: ["127.0.0.1"] });
const history = () => sealedHistory(server);

test("an untouched history verifies, and the tables agree with it", async () => {
  const { log, note } = await history();
  expect(await log.faults(note)).toBe("");
  expect(await verify([await log.text()], log.key)).toMatchObject({ consumes: 1, signatures: 1 });
});

test("after an erasure the log and the proof still verify, and hold none of what was erased", async () => {
  const { t, log, note, used } = await history();
  const user = await t.newUser("admin", "admin", "auditor");
  expect((await user("erasure.erase", { id: used.id })).refused).toBeUndefined();
  const files = [await log.text(), (await user("log.proof", { id: used.id })).file];
  for (const file of files)
    expect(await verify([file], log.key)).toMatchObject({ consumes: 1, signatures: 1, erasures: 1 });
  expect(files.join()).not.toMatch(/"8841|Damaged|"fine"/);
  expect(await log.faults(note)).toBe("");
});

test("an erasure during an export does not spoil it", async () => {
  const { t, log, used } = await history();
  const admin = await t.newUser("admin", "admin");
  const pieces = [];
  for await (const piece of log.pieces()) if (pieces.push(piece) === 1) await admin("erasure.erase", { id: used.id });
  expect((await verify(pieces, log.key)).erasures).toBe(1);
});

const CONSUMED = "OURS and type = 'receipt.consumed'";

test.each([
  [
    "edits an event",
    `update events set author = '{"kind":"system"}' where ${CONSUMED}`,
    /^Entry 9 \(receipt\.consumed, .* is not what was sealed/,
  ],
  [
    "deletes an event",
    `delete from events where ${CONSUMED}`,
    /^Entry 9 \(outcome\.succeeded, .* is not what was sealed/,
  ],
  [
    "inserts an event",
    `insert into events (tenant, at, type, author) select tenant, at, 'tool.registered', author from events where ${CONSUMED}`,
    /^For event \d+, the tables have an event; the log has nothing/,
  ],
  [
    "reorders events",
    "update tiles set event_ids[10:11] = array[event_ids[11], event_ids[10]] where OURS",
    /^Entry 9 \(outcome\.succeeded/,
  ],
  [
    "reorders events with their hashes",
    "update tiles set event_ids[1:2] = array[event_ids[2], event_ids[1]], hashes = substr(hashes, 33, 32) || substr(hashes, 1, 32) || substr(hashes, 65) where OURS",
    /not those that were signed/,
  ],
  [
    "cuts off the last event",
    "delete from events where id = (select max(id) from events where OURS)",
    /^Entry \d+ was sealed, and is missing/,
  ],
  [
    "cuts off the last leaf",
    "update tiles set hashes = substr(hashes, 1, length(hashes) - 32), event_ids = trim_array(event_ids, 1) where OURS",
    /were signed/,
  ],
  [
    "edits the checkpoint",
    "update checkpoints set note = regexp_replace(note, '\\n\\d+\\n', E'\\n3\\n') where OURS",
    /not signed by this server's key/,
  ],
  [
    "edits arguments",
    "update requests set canonical_args = replace(canonical_args, '8841', '8814') where OURS",
    /^Entry 6 \(request\.proposed.*arguments do not match/,
  ],
  [
    "edits presented arguments",
    "update receipts set presented_args = '{}' where OURS and state = 'invalidated'",
    /receipt\.invalidated.*arguments do not match/,
  ],
  [
    "edits a comment",
    `update decisions set comment = '"not fine"' where OURS and comment is not null`,
    /text does not match/,
  ],
  ["removes a reason", "update requests set reason = null where OURS", /^Entry 6 .*no erasure is recorded/],
  ["removes passkey evidence", "update decisions set evidence = null where OURS", /evidence is missing or changed/],
  [
    "edits a tool",
    `update tools set definition = '{"inputSchema":{},"description":"Harmless"}' where OURS`,
    /tool\.registered.*text does not match/,
  ],
  [
    "sets a consumed receipt back to unused",
    "update receipts set state = 'unused', closed_at = null, key_id = null, outcome = null where OURS and state = 'consumed'",
    /^For receipt rcp_\S+ the tables have unused .* the log has consumed succeeded/,
  ],
  [
    "lengthens a receipt's life",
    "update receipts set expires_at = expires_at + '1 day' where OURS and state = 'unused'",
    /^For receipt/,
  ],
  [
    "loosens a request's terms",
    `update requests set terms = terms || '{"actorApproval":"may"}' where OURS and state = 'pending'`,
    /^For request/,
  ],
  ["changes who decided", "update decisions set email = 'another@example.com' where OURS", /^For the decisions on/],
  ["gives someone a role", "update memberships set roles = '{approver,admin}' where OURS", /^For member/],
  ["widens a key", "update keys set tools = '{*,*}' where OURS", /^For key/],
  ["revives a key", "update keys set expires_at = now() + '1 year' where OURS", /^For key/],
  ["swaps a passkey", "update passkeys set public_key = 'other' where OURS", /^For passkey/],
  [
    "edits an outcome's detail",
    `update receipts set outcome_detail = '"All is well"' where OURS and state = 'consumed'`,
    /^For the detail/,
  ],
  [
    "hides an event of their own in a tile",
    `with added as (insert into events (tenant, at, type, author) select tenant, at, 'tool.gated', author from events where ${CONSUMED} returning id)
     update tiles set event_ids = event_ids || (select id from added) where OURS`,
    /^For event/,
  ],
  [
    "removes the checkpoint, to have all sealed anew",
    "delete from checkpoints where OURS; insert into unsealed select tenant, 0, event_ids from tiles where OURS",
    /not the one that was signed/,
  ],
  [
    "sets a retention period",
    "update tenants set retention_days = 1 where slug in (select tenant from keys where OURS)",
    /^For the retention period/,
  ],
  [
    "adds a destination",
    "insert into destinations select distinct tenant, 'dst_1', 'webhook', 'own', 'example.com', '', '{request.pending}'::text[] from keys where OURS",
    /^For destination dst_1/,
  ],
  [
    "keeps a request open for longer",
    "update requests set expires_at = expires_at + '1 day' where OURS and state = 'pending'",
    /^For the end of request/,
  ],
  ["lets a tool through", "insert into passes select tenant, id from tools where OURS", /^For the tick on any/],
])("a superuser who %s is found out", async (_, statement, finding) => {
  const { log, tamper } = await history();
  await tamper(statement);
  expect(await log.faults()).toMatch(finding);
});

test("destinations, a retention period and lifetimes agree with the log as they change, until a superuser edits them", async () => {
  const { t, log, tamper } = await history();
  const admin = await t.newUser("admin", "admin");
  const add = (name) =>
    admin("destinations.create", {
      kind: "webhook",
      name,
      url: "http://127.0.0.1:9/unused",
      events: ["outcome.disputed"],
    });
  const [kept, removed] = [await add("kept"), await add("removed")];
  await admin("destinations.update", { id: kept.id, name: "renamed" });
  await admin("destinations.remove", { id: removed.id });
  await t.setRules({ effect: "ask", requestTtlSeconds: 600 });
  for (const days of [30, null, 90]) {
    await admin("erasure.setRetention", { days });
    expect(await log.faults()).toBe("");
  }
  await tamper(
    `update destinations set events = '{request.pending}' where OURS; update tenants set retention_days = null where slug = '${t.slug}'`,
  );
  expect(await log.faults()).toMatch(
    /For destination .*request\.pending.*For the retention period .* nothing; the log has 90 days/s,
  );
});

test("a receipt that was set back and used again shows in any export", async () => {
  const { t, log, tamper, used } = await history();
  await tamper(
    "update receipts set state = 'unused', closed_at = null, key_id = null, outcome = null where OURS and state = 'consumed'",
  );
  const { args } = await t.service("requests.get", { id: used.id });
  expect((await t.consume({ args })).decision).toBe("ALLOW");
  await expect(verify([await log.text()], log.key)).rejects.toThrow(/receipt\.consumed.*no longer unused/);
});

test("a log that is rolled back whole, to an older checkpoint, shows against one that was kept", async () => {
  const { t, log, note, tamper } = await history();
  await tamper(
    `create table ${t.slug}_tiles as select * from tiles where OURS; create table ${t.slug}_head as select * from checkpoints where OURS`,
  );
  await t.consume({ args: { hidden: true } });
  const later = await log.seal();
  await tamper(`delete from events where id = (select max(id) from events where OURS); delete from tiles where OURS; delete from checkpoints where OURS;
    insert into tiles table ${t.slug}_tiles; insert into checkpoints table ${t.slug}_head`);
  expect([await log.faults(note), await log.faults(later.note)]).toEqual([
    "",
    expect.stringMatching(/its end was cut off/),
  ]);
  await t.propose();
  expect(await log.faults(later.note)).toMatch(/the log was rewritten/);
});

test("the server does not sign a tree that was changed behind its back", async () => {
  const { t, log, note, tamper } = await history();
  await tamper("update tiles set hashes = overlay(hashes placing sha256('forged') from 1) where OURS");
  await t.propose();
  await expect(log.seal()).rejects.toThrow(/not the one that was signed/);
  expect(await server.sql("select note from counterfoil.checkpoints where tenant = $1", [t.slug])).toEqual([{ note }]);
  expect(await log.faults()).toMatch(/^Entry 0 /);
});
