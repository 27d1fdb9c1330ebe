import { createHash } from "node:crypto";
import { verify } from "@counterfoil/core/log/verify";
import { describe, expect, test } from "vitest";
import { challengeFor, enrol } from "../support/authenticator.ts";
import { runSql } from "../support/database.ts";
import { logOf } from "../support/log.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();

/** A sealed history: one receipt approved with a passkey and consumed, one invalidated, one unused, one request pending. */
async function history() {
  const t = await newTenant(server);
  const passkey = await enrol(t.approver, server.url);
  await t.setRules({ when: "has(args.order)", effect: "ask", passkey: true });
  const args = { order: "8841", note: "é\0\n😀" };
  const used = await t.propose({ args, reason: "Damaged\0" });
  const { receipt } = await t.decide(used, "approve", {
    comment: "fine",
    passkey: passkey.get(await challengeFor(t.approver, used)),
  });
  await t.consume({ args });
  await t.service("receipts.report", { receiptId: receipt.id, outcome: "succeeded" });
  await t.consume({ receiptId: (await t.approved()).id, args: { large: "x".repeat(9000) } });
  const [unused, pending] = [await t.approved({ args: { large: "y".repeat(9000) } }), await t.propose()];
  const log = logOf(server.db, t.slug);
  const { note } = await log.seal();
  const ours = `tenant = '${t.slug}'`;
  // The superuser turns the triggers off.
  const tamper = (text) =>
    runSql(
      server.databaseUrl,
      `set session_replication_role = replica; set search_path = counterfoil; ${text.replaceAll("OURS", ours)}`,
    );
  const record = async (
    type,
    { requestId, receiptId = null, author = { kind: "user", email: t.approver.email }, at = new Date() },
    detail,
  ) =>
    server.sql(
      "insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail) values ($1, $2, $3, $4, $5, $6, $7)",
      [t.slug, at, type, author, requestId, receiptId, detail],
    );
  return { t, log, note, tamper, record, used, receipt, unused, pending };
}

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
  ["lets a tool through", "insert into passes select tenant, id from tools where OURS", /^For the tick on any/],
])("a superuser who %s is found out", async (_, statement, finding) => {
  const { log, tamper } = await history();
  await tamper(statement);
  expect(await log.faults()).toMatch(finding);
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

describe("forged events that the server goes on to seal", () => {
  const about = ({ id, requestId, fingerprint }) => [
    { requestId: requestId ?? id, receiptId: requestId && id },
    { fingerprint },
  ];
  test.each([
    [
      "a consume with no approval",
      ({ record, pending }) => record("receipt.consumed", ...about(pending)),
      /never issued/,
    ],
    [
      "a consume of no request",
      ({ record }) => record("receipt.consumed", { requestId: null }, {}),
      /names no request/,
    ],
    [
      "a request played again",
      ({ used }) =>
        server.sql(
          `insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
        select tenant, at, type, author, request_id, receipt_id, detail from counterfoil.events where request_id = $1 order by id`,
          [used.id],
        ),
      /proposed before/,
    ],
    [
      "a receipt with no approval",
      ({ record, pending }) => record("receipt.issued", ...about(pending)),
      /was not approved/,
    ],
    [
      "a consume of another action",
      ({ record, unused }) => record("receipt.consumed", about(unused)[0], { fingerprint: "0" }),
      /another action/,
    ],
    [
      "a late consume",
      ({ record, unused }) =>
        record("receipt.consumed", { ...about(unused)[0], at: unused.expiresAt }, about(unused)[1]),
      /outside the receipt's life/,
    ],
    [
      "a late approval",
      ({ record, pending }) =>
        record("request.approved", { requestId: pending.id, at: pending.expiresAt }, about(pending)[1]),
      /run out of time/,
    ],
    [
      "an approval by a stranger",
      ({ record, pending }) =>
        record(
          "request.approved",
          { requestId: pending.id, author: { kind: "user", email: "x@example.com" } },
          about(pending)[1],
        ),
      /not one who could approve/,
    ],
    [
      "an approval by policy",
      ({ record, pending }) =>
        record("request.approved", { requestId: pending.id, author: { kind: "policy" } }, about(pending)[1]),
      /needed a person/,
    ],
    [
      "an approval without its passkey",
      async ({ t, record }) => record("request.approved", ...about(await t.propose({ args: { order: 1 } }))),
      /lacks its passkey/,
    ],
    [
      "an approval short of the quorum",
      async ({ t, record }) =>
        t
          .setRules({ effect: "ask", quorum: 2 })
          .then(async () => record("request.approved", ...about(await t.propose()))),
      /too few/,
    ],
  ])("%s breaks the rules", async (_, forge, finding) => {
    const world = await history();
    await forge(world);
    expect(await world.log.faults()).toMatch(finding);
  });

  test.each([
    ["is for another request", (evidence) => evidence, /signed something else/],
    [
      "is edited to fit",
      (evidence, { id, fingerprint }) => ({
        ...evidence,
        statement: { ...evidence.statement, requestId: id, fingerprint },
      }),
      /signature is false/,
    ],
    ["is by a key that was never added", (evidence) => ({ ...evidence, publicKey: "AAAA" }), /not this person's/],
  ])("an approval whose passkey evidence %s breaks them too", async (_, edit, finding) => {
    const { t, log, record, used, pending } = await history();
    const evidence = edit((await t.approver("requests.standing", { id: used.id })).evidence[0], pending);
    await server.sql(
      "insert into counterfoil.decisions (tenant, request_id, id, email, decision, evidence, decided_at) values ($1, $2, 'forged', $3, 'approve', $4, now())",
      [t.slug, pending.id, t.approver.email, evidence],
    );
    const sorted = JSON.stringify(evidence, (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
    );
    await record(
      "request.approved",
      { requestId: pending.id },
      { id: "forged", fingerprint: pending.fingerprint, evidence: createHash("sha256").update(sorted).digest("hex") },
    );
    expect(await log.faults()).toMatch(finding);
  });
});

describe("a file", async () => {
  const { t, log, note, used } = await history();
  const auditor = await t.newUser("auditor", "auditor");
  const [whole, { file: proof }] = [
    await log.text(),
    await auditor("log.proof", { id: used.id, since: Number(note.split("\n")[1]) }),
  ];

  test("with one request's proof verifies alone, and continues an earlier checkpoint", async () => {
    const { proved, signatures } = await verify([proof], log.key, note);
    expect([signatures, ...proved.map(({ entry }) => entry.type)]).toEqual([
      1,
      "passkey.added",
      "request.proposed",
      "request.approved",
      "receipt.issued",
      "receipt.consumed",
      "outcome.succeeded",
    ]);
    expect(proof).not.toContain("large");
  });

  test.each([
    ["log", whole],
    ["proof", proof],
  ])("of a %s fails if a line that matters is edited, dropped or repeated", async (kind, text) => {
    const lines = text.trimEnd().split("\n");
    const edit = (line) =>
      line.replace(/(?<="at":"|"args":"\{|"text":"|[[,]"(?=[0-9a-f]{64})|\\n(?=\d+\\n))./, (found) =>
        found === "1" ? "2" : "1",
      );
    const variants = lines.flatMap((line, at) =>
      [lines.with(at, edit(line)), lines.toSpliced(at, 1), lines.toSpliced(at, 0, line)].map((changed) => [
        line,
        changed.join("\n"),
      ]),
    );
    const passed = [];
    for (const [line, changed] of variants) {
      const isSpare =
        changed === lines.join("\n") ||
        (kind === "proof" && line.startsWith('["consistent') && changed.length > text.length);
      if (!isSpare && (await verify([changed], log.key, note).catch(() => false))) passed.push(line);
    }
    expect(passed).toEqual([]);
  });

  test("verifies as Windows would save it, in pieces of any length, and under no other key", async () => {
    const pieces = `\ufeff${whole.replaceAll("\n", "\r\n")}\r\n`.match(/.{1,7}/gsu);
    expect((await verify(pieces, log.key)).consumes).toBe(1);
    await expect(verify([whole], { ...logOf(server.db, "other").key, name: log.key.name })).rejects.toThrow(
      "not signed by this key",
    );
  });
});
