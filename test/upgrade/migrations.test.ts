/** Rows as release 0.1.0 stored them, of kinds that its fixtures do not have. */
import { openStore } from "@counterfoil/db";
import { expect, onTestFinished, test } from "vitest";
import { selectRequests } from "../../packages/db/src/gate/requests/view.ts";
import { transaction } from "../../packages/db/src/gate/store.ts";
import { leaseDeliveries } from "../../packages/db/src/notifications/outbox.ts";
import { applyMigrations, migrate } from "../../packages/db/src/postgres/migrate.ts";
import { newDatabase } from "../support/database.ts";

async function upgraded(text, values) {
  const db = openStore(await newDatabase(""), { role: "command" });
  onTestFinished(() => db.close());
  await transaction(db, (tx) => applyMigrations(tx, 3));
  await db.$client.query(text, values);
  await migrate(db);
  return db;
}

test("each stored sentence in blocked and denial reads as it did", async () => {
  const rows = [
    ...[
      "The actor must approve this request, and is not an eligible approver.",
      "Nobody is eligible to approve this request.",
      "Nobody other than the actor is eligible to approve this request.",
      "Nobody among those that the proposer named is eligible to approve this request.",
      "Nobody among those that the proposer named other than the actor is eligible to approve this request.",
      "This request needs 12 approvers, and only 10 are eligible.",
      "This request needs 2 approvers, and only 1 among those that the proposer named is eligible.",
    ].map((blocked) => ({ state: "expired", blocked, denial: null })),
    ...['The rule "r" denies this action.', '{"code":"DENIED"} \\n é😀', ""].map((denial) => ({
      state: "rejected",
      blocked: null,
      denial,
    })),
    { state: "approved", blocked: null, denial: null },
  ].map((row, n) => ({ id: `req_${10 + n}`, ...row }));
  const db = await upgraded(
    `insert into counterfoil.requests (tenant, id, state, blocked, denial, actor, tool, fingerprint, canonical_args,
       policy_version, receipt_ttl_seconds, created_at, expires_at, closed_at)
     select 'acme', r.*, 'bot', 'any', '', '{}', 0, 60, now(), now() + '1 day', now()
     from jsonb_to_recordset($1) as r (id text, state text, blocked text, denial text)`,
    [JSON.stringify(rows)],
  );
  expect(await selectRequests(db, undefined, { limit: 100 })).toMatchObject(rows);
});

test("each delivery that was unfinished is due, and no other", async () => {
  const db = await upgraded(
    `insert into counterfoil.deliveries (tenant, destination_id, type, at, state)
     select 'acme', 'dst', 'request.pending', now(), unnest($1::text[])`,
    [["waiting", "queued", "retrying", "delivered", "skipped", "failed"]],
  );
  expect((await leaseDeliveries(db, false)).map(({ id }) => id).sort()).toEqual([1, 2, 3]);
});
