import { tallyNext } from "@counterfoil/db/audit";
import { expect, test } from "vitest";
import { takeOverClock } from "../support/database.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const setClock = await takeOverClock(server.db);
await setClock(0);
const [t, other] = [await newTenant(server), await newTenant(server)];
const auditor = await t.newUser("auditor", "auditor");
const [{ start }] = await server.sql("select date_bin('15 minutes', counterfoil.clock(), 'epoch') as start");
const edges = [0, 1, 2].map((hours) => new Date(start.getTime() + hours * 3600_000).toISOString());

test("the figures are the same before, while and after events are tallied", async () => {
  await t.setRules({ actors: ["trusted"], effect: "allow" });
  await other.approved();
  await t.propose({ actor: "trusted" });
  const [first, second, third] = [await t.propose(), await t.propose(), await t.propose()];
  await setClock(10);
  await t.decide(first, "reject");
  await setClock(100);
  const { receipt: used } = await t.decide(second);
  for (let n = 0; n < 3; n++) await t.consume({ receiptId: used.id });
  await t.service("receipts.report", { receiptId: used.id, outcome: "unknown" });
  await setClock(3600);
  const { receipt: changed } = await t.decide(third);
  await t.consume({ receiptId: changed.id, args: { more: 1 } });

  const live = await auditor("overview.get", { edges });
  expect(live).toMatchObject({
    total: { proposed: 4, approved: 2, rejected: 1, denied: 3, changed: 1, replayed: 2 },
    spans: [
      { proposed: 4, approved: 1, rejected: 1, denied: 2 },
      { proposed: 0, approved: 1, denied: 1 },
    ],
    unknownOutcomes: 1,
  });
  expect(live.total.medianWaitSeconds).toBe(100);

  while (await tallyNext(server.db));
  expect(await auditor("overview.get", { edges })).toEqual(live);
  await t.propose();
  await setClock(3 * 3600);
  while ((await Promise.all([tallyNext(server.db), tallyNext(server.db)])).includes(true));
  expect(
    await server.sql("select sum((counts -> 'proposed')::int)::int from counterfoil.tallies where tenant = $1", [
      t.slug,
    ]),
  ).toEqual([{ sum: 5 }]);
  expect((await auditor("overview.get", { edges })).total).toEqual({ ...live.total, proposed: 5 });
});

test.each([
  [edges.toReversed(), "ascend"],
  [[edges[0], "2099-01-01T00:00:00Z"], "400 days"],
  [["2027-01-01T00:00:00Z", "2027-01-01T00:20:00Z"], "quarter"],
])("%j is refused", async (edges, cause) => {
  expect((await auditor("overview.get", { edges })).message).toContain(cause);
});
