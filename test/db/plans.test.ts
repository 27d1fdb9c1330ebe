import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { spend } from "../../packages/db/src/gate/receipts/spend.ts";
import { queriesOn } from "../../packages/db/src/postgres/database.ts";
import { newDatabase } from "../support/database.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);
// So that plans are made only when a test says.
for (const table of ["receipts", "events"])
  await server.sql(`alter table counterfoil.${table} set (autovacuum_enabled = off)`);

const READ = `select sum(pg_stat_get_xact_tuples_returned(oid))::int as rows from pg_class
  where relnamespace = 'counterfoil'::regnamespace and relname ~ '^(receipts|events)'`;
const rowsReadBy = async (client) => (await client.query(READ)).rows[0].rows;

test.each([0, 60])(
  "a consume that was planned with %i receipts stored reads only a few rows once there are more",
  async (count) => {
    const cycle = async (n) => t.consume({ receiptId: (await t.approved({ args: { n } })).id, args: { n } });
    for (let n = 0; n < count; n++) await cycle(n);
    const client = await server.db.pool.driver.connect();
    onTestFinished(() => client.release(true));
    await client.query("analyze; set plan_cache_mode = force_generic_plan");

    async function rowsRead() {
      const [named, found] = [await t.approved({ args: { n: "named" } }), await t.approved({ args: { n: "found" } })];
      const key = { tenant: t.slug, id: t.service.id };
      const { heartbeat } = server.db.detector;
      await client.query("begin");
      const before = await rowsReadBy(client);
      expect(await spend(queriesOn(client), { key, action: named, receiptId: named.id }, heartbeat)).toBe(named.id);
      expect(await spend(queriesOn(client), { key, action: found }, heartbeat)).toBe(found.id);
      const after = await rowsReadBy(client);
      await client.query("commit");
      return after - before;
    }
    await rowsRead();
    for (let n = 0; n < 100; n++) await t.approved({ args: { unused: n } });
    expect(await rowsRead()).toBeLessThan(20);
  },
);

test("the latest event's time, first asked of an unanalysed log, reads only a few rows once there are more", async () => {
  const client = new pg.Client(await newDatabase());
  await client.connect();
  onTestFinished(() => client.end());
  await client.query("insert into counterfoil.tenants (slug) values ('acme')");
  const latest = () => client.query("select counterfoil.latest_event_at('acme')");
  for (let n = 0; n < 10; n++) await latest();
  await client.query(`begin; insert into counterfoil.events (tenant, at, type, author, detail)
    select 'acme', clock_timestamp(), 'key.created', '{"kind":"system"}', '{}' from generate_series(1, 500)`);
  const before = await rowsReadBy(client);
  await latest();
  expect((await rowsReadBy(client)) - before).toBeLessThan(5);
});
