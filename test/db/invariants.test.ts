import { describe, expect, test } from "vitest";
import { newDatabase, runSql } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

// The defaults of a database that is shared with some other application.
const databaseUrl = await newDatabase();
for (const setting of [
  "synchronous_commit = off",
  "default_transaction_isolation = serializable",
  "datestyle = german",
  "timezone = 'Asia/Kathmandu'",
]) {
  await runSql(databaseUrl, `alter database ${new URL(databaseUrl).pathname.slice(1)} set ${setting}`);
}
const server = await startServer({ databaseUrl });
const t = await newTenant(server);
await t.approved();
await t.consume();
await t.approved({ args: { unused: true } });
await t.propose();

describe("the schema itself refuses", () => {
  test.each([
    [
      "update counterfoil.receipts set state = 'unused', closed_at = null, key_id = null where state = 'consumed'",
      "receipts_stay_closed",
    ],
    ["update counterfoil.receipts set expires_at = expires_at + '1 day'", "receipts_keep_their_terms"],
    ["update counterfoil.receipts set fingerprint = ''", "receipts_keep_their_terms"],
    ["delete from counterfoil.receipts", "receipts_keep_their_terms"],
    ["update counterfoil.receipts set state = 'revoked' where state = 'unused'", "receipts_closed_has_a_time"],
    [
      "update counterfoil.receipts set state = 'consumed', key_id = '', closed_at = expires_at, outcome = 'unknown' where state = 'unused'",
      "receipts_consumed_in_time",
    ],
    [
      `insert into counterfoil.receipts (tenant, id, actor, tool, fingerprint, request_id, approved_by, issued_at, expires_at)
       select tenant, id || 'x', actor, tool, fingerprint, request_id, approved_by, issued_at, expires_at from counterfoil.receipts`,
      "receipts_one_per_request",
    ],
    ["update counterfoil.requests set canonical_args = '{}'", "requests_are_only_erased"],
    ["update counterfoil.requests set actor = ''", "requests_are_snapshots"],
    ["update counterfoil.requests set state = 'pending', closed_at = null", "requests_stay_closed"],
    [
      "update counterfoil.requests set expires_at = expires_at + '1 day' where state = 'pending'",
      "requests_never_live_longer",
    ],
    ["delete from counterfoil.policies", "policies_are_append_only"],
    ["update counterfoil.tools set definition = '{}'", "tools_are_immutable"],
    ["update counterfoil.keys set actors = '{*}'", "keys_keep_their_grant"],
    ["delete from counterfoil.decisions", "decisions_are_append_only"],
    ["update counterfoil.events set type = 'x'", "events_are_append_only"],
    ["delete from counterfoil.events", "events_are_append_only"],
    ["truncate counterfoil.events", "events_are_append_only"],
  ])("%s", async (statement, constraint) => {
    await expect(server.sql(statement)).rejects.toMatchObject({ constraint });
  });
});

test("every commit is synchronous, though the database's default is not", async () => {
  // A deferred trigger runs at commit, and so sees the setting that the commit will use.
  await server.db.$client.query(`
    create table commits (setting text);
    create function note_commit() returns trigger language plpgsql as
      $$ begin insert into commits values (current_setting('synchronous_commit')); return null; end $$;
    create constraint trigger note after insert on counterfoil.events initially deferred for each row execute function note_commit()`);
  await t.approved();
  await t.consume();
  await t.consume();
  expect(await server.sql("show synchronous_commit")).toEqual([{ synchronous_commit: "off" }]);
  expect(await server.sql("select setting from commits")).toEqual(Array(5).fill({ setting: "on" }));
});

test("a race has one winner and no errors, though the default isolation is serializable", async () => {
  const { id: receiptId } = await t.approved();
  const replies = await Promise.all(Array.from({ length: 20 }, () => t.consume({ receiptId })));
  expect(replies.map(answerOf).sort()).toEqual(["ALLOW", ...Array(19).fill("DENY_USED")]);
});

test("the server outlives the loss of all its connections", async () => {
  const { id: receiptId } = await t.approved();
  await runSql(
    databaseUrl,
    "select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()",
  );
  await expect.poll(async () => (await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(answerOf(await t.consume({ receiptId }))).toBe("ALLOW");
});
