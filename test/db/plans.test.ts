import { spend } from "@counterfoil/db/receipts/spend";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);

test.each([0, 60])("a consume that is planned with %i receipts stored scans nothing that grows", async (count) => {
  for (let n = 0; n < count; n++) await t.consume({ receiptId: (await t.approved({ args: { n } })).id, args: { n } });
  const client = await server.db.$client.connect();
  onTestFinished(() => client.release(true));
  await client.query("analyze; set plan_cache_mode = force_generic_plan");
  for (const receiptId of ["none", undefined])
    await spend({ $client: client }, { key: { tenant: "none" }, action: {}, receiptId });

  const scansOf = async (statement) => {
    const { rows } = await client.query(`explain execute ${statement}`);
    return JSON.stringify(rows).match(/Seq Scan|(?<=using )(receipts|events)_\w+/g);
  };
  // Among the unused receipts of one action, or by id: either is a handful of rows.
  const update = expect.stringMatching(/^receipts_(tenant_id_pk|unused)$/);
  expect(await scansOf("spend_by_id('', '', '', null, null, '{}', '')")).toEqual([
    "receipts_tenant_id_pk",
    "events_by_time",
    update,
  ]);
  expect(await scansOf("spend_oldest('', '', '', null, null, '{}')")).toEqual([
    "receipts_unused",
    "events_by_time",
    update,
  ]);
});
