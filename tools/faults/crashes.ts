/** `npm run crashes [count]`: kills an application at each step of its transaction, and checks what is left. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { startTestGate } from "@counterfoil/sdk/testing";
import pg from "pg";

const kills = Number(process.argv[2] ?? 1000);
const BUMP = { name: "counter.bump", input: { properties: { id: { type: "integer" } } } };
const WORKER = `${import.meta.dirname}/crash-worker.mjs`;

await using server = await startTestGate();
const pool = new pg.Pool({ connectionString: server.databaseUrl });
await using cleanup = new AsyncDisposableStack();
cleanup.defer(() => pool.end());
await pool.query(`create table counters as select id, 0 as count from generate_series(0, ${kills}) id; create table bumps (id integer);
    create role app login password 'app'; grant all on counters, bumps to app`);
await server.run("database", "grant", "app");
await server.setPolicy("rules: [{ name: all, effect: allow, receiptTtlSeconds: 3600 }]");
const appUrl = Object.assign(new URL(server.databaseUrl), { username: "app", password: "app" }).href;
const bump = server.gate.tool({ ...BUMP, run() {} });

async function work(requestId: string, killAt: number): Promise<{ wasKilled: boolean; printed: string[] }> {
  const child = spawn(process.execPath, [WORKER, server.url, server.key, appUrl, requestId, String(killAt)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [printed, [, signal]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  return { wasKilled: signal === "SIGKILL", printed: printed.split(" ") };
}
const approved = async (id: number): Promise<string> => (await bump.propose({ id })).requestId as string;

/** Checks in one snapshot that receipts, events and the application's rows agree, and returns their count. */
async function expectAgreement(): Promise<number> {
  const {
    rows: [counts],
  } = await pool.query<Record<string, number>>(`select
      (select count(*) from counterfoil.receipts where state = 'consumed' and outcome = 'succeeded')::int as consumed,
      (select count(*) from counterfoil.events where type = 'receipt.consumed')::int as audited,
      (select sum(count) from counters)::int as updates, (select count(distinct id) from bumps)::int as events,
      (select count(*) from bumps)::int as rows`);
  assert.equal(new Set(Object.values(counts ?? {})).size, 1, JSON.stringify(counts));
  return counts?.consumed ?? 0;
}

const steps = Number((await work(await approved(0), -1)).printed[1]);
const requestIds: string[] = [];
let next = 1;
const worker = async (): Promise<void> => {
  for (let id = next++; id <= kills; id = next++) {
    const requestId = await approved(id);
    requestIds.push(requestId);
    assert((await work(requestId, id % steps)).wasKilled);
    await expectAgreement();
  }
};
await Promise.all([worker(), worker()]);
const committed = (await expectAgreement()) - 1;
console.log(`${kills} kills over ${steps} steps: ${committed} had committed. Receipts, updates and events agree.`);

const again = server.gate.databaseWrite({
  ...BUMP,
  pool,
  write: (tx, { id }: { id: number }) =>
    tx.query("with bumped as (update counters set count = count + 1 where id = $1) insert into bumps values ($1)", [
      id,
    ]),
});
for (const requestId of requestIds) assert.match((await again.resume(requestId)).status, /^(ran|used)$/);
assert.equal((await expectAgreement()) - 1, kills);
console.log(`After resuming them all, each of the ${kills} has been applied exactly once.`);
