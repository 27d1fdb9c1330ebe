import { spend } from "@counterfoil/db/receipts/spend";
import { lookoutOf } from "@counterfoil/db/rewinds/lookout";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);

test.each([0, 60])(
  "a consume that was planned with %i receipts stored reads only a few rows once there are more",
  async (count) => {
    const cycle = async (n) => t.consume({ receiptId: (await t.approved({ args: { n } })).id, args: { n } });
    for (let n = 0; n < count; n++) await cycle(n);
    const client = await server.db.$client.connect();
    onTestFinished(() => client.release(true));
    await client.query("analyze; set plan_cache_mode = force_generic_plan");

    async function rowsRead() {
      const [named, found] = [await t.approved({ args: { n: "named" } }), await t.approved({ args: { n: "found" } })];
      const key = { tenant: t.slug, id: t.service.id };
      const { run } = lookoutOf(server.db);
      const read = `select sum(pg_stat_get_xact_tuples_returned(oid))::int as rows from pg_class
      where relnamespace = 'counterfoil'::regnamespace and relname ~ '^(receipts|events)'`;
      await client.query("begin");
      const before = (await client.query(read)).rows[0].rows;
      expect(await spend({ $client: client }, { key, action: named, receiptId: named.id }, run)).toBe(named.id);
      expect(await spend({ $client: client }, { key, action: found }, run)).toBe(found.id);
      const after = (await client.query(read)).rows[0].rows;
      await client.query("commit");
      return after - before;
    }
    await rowsRead();
    for (let n = 0; n < 100; n++) await t.approved({ args: { unused: n } });
    expect(await rowsRead()).toBeLessThan(20);
  },
);
