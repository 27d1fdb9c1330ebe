import { openStore } from "@counterfoil/db";
import { transaction } from "@counterfoil/db/gate";
import { migrate } from "@counterfoil/db/postgres";
import { afterAll, describe, expect, test } from "vitest";
import { newDatabase, runSql } from "../support/database.ts";
import { answerOf, httpCaller } from "../support/http.ts";
import { has } from "../support/needs.ts";
import { startPgBouncer } from "../support/pgbouncer.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

/** Two servers and a pool, all through PgBouncer, as an ordinary role with unhelpful defaults. */
async function startPooled() {
  const direct = await newDatabase("");
  await runSql(
    direct,
    `create role pooled login password 'pooled'; create schema counterfoil authorization pooled;
   alter role pooled set default_transaction_isolation = serializable; alter role pooled set datestyle = german`,
  );
  const pooler = await startPgBouncer(direct.replace(/\/\/.*@/, "//pooled:pooled@"));
  const db = openStore(pooler.url, { role: "command" });
  afterAll(() => db.close().then(pooler.stop));
  await migrate(db);
  const start = () => startServer({ databaseUrl: pooler.url });
  return { db, server: await start(), replica: await start() };
}

const hasPgBouncer = has("pgbouncer");
const { db, server, replica } = hasPgBouncer ? await startPooled() : {};

describe.runIf(hasPgBouncer)("through PgBouncer", () => {
  test("as an ordinary role, a decision wakes another replica and is consumed once", async () => {
    const t = await newTenant(server);
    const atReplica = httpCaller(replica.url, t.service.headers);
    const request = await t.propose();
    const waiting = atReplica("requests.wait", { id: request.id });
    await atReplica("requests.wait", { id: request.id, timeoutMs: 100 });
    await t.decide(request);
    const { receipt } = await waiting;
    expect(Date.parse(receipt.expiresAt)).toBeGreaterThan(Date.now());

    const consume = (_, n) => (n % 2 ? atReplica : t.service)("receipts.consume", { tool: "any", args: {} });
    const answers = (await Promise.all(Array.from({ length: 20 }, consume))).map(answerOf);
    expect(answers.sort()).toEqual(["ALLOW", ...Array(19).fill("DENY_USED")]);
    expect(await atReplica("receipts.report", { receiptId: receipt.id, outcome: "succeeded" })).toMatchObject({
      outcome: "succeeded",
    });
    await expect.poll(() => server.sql("select from counterfoil.unsealed")).toEqual([]);
    expect([...server.log, ...replica.log]).toEqual([]);
  });

  test("each way of sending a statement brings the settings, whatever the role's defaults", async () => {
    const text = `select current_setting('transaction_isolation') as isolation, current_setting('statement_timeout') as timeout,
    current_setting('enable_seqscan') as seqscan, 'epoch'::timestamptz as at`;
    const results = [
      await db.$client.query(text),
      await db.$client.query(`${text} where $1`, [true]),
      await transaction(db, (tx) => tx.$client.query(text)),
    ];
    const row = { isolation: "read committed", timeout: "30s", seqscan: "off", at: new Date(0) };
    expect(results.map(({ rows }) => rows)).toEqual([[row], [row], [row]]);
  });
});
