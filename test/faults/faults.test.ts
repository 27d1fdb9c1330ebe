import { expect, test } from "vitest";
import { FAULTS } from "../../apps/bench/src/faults/faults.ts";
import { faketime } from "../../apps/bench/src/faults/postgres.ts";
import { runFaults } from "../../apps/bench/src/faults/run.ts";

test("the promises hold through one fault of each kind", { timeout: 240_000 }, async () => {
  const { violations, counts } = await runFaults({ receipts: 1000, faults: FAULTS.length, seed: "short" });
  expect(violations).toEqual([]);
  expect(counts.receipts).toBeGreaterThanOrEqual(1000);
  const seen = [
    ...FAULTS.map(({ name }) => `fault: ${name}`),
    ...["ALLOW", "DENY_USED", "DENY_CHANGED", "DENY_EXPIRED", "DENY_REVOKED"].map((decision) => `answer ${decision}`),
    "answer DENY_USED, same attempt",
    "approvals by a person",
    "guard notify ran",
    "guard transfer ran",
    "acknowledged writes lost in a rewind",
  ];
  expect(Object.keys(counts)).toEqual(expect.arrayContaining(seen));
});

test("those faults include the clock's", ({ skip }) => {
  const missing = "The clock was not moved: install Debian's libfaketime.";
  if (!faketime && process.env.CI !== "true") {
    console.warn(missing);
    skip(missing);
  }
  expect(
    FAULTS.map(({ name }) => name),
    missing,
  ).toContain("a clock set forward");
});

test("a consume that ignores its guard is caught", async () => {
  const { violations } = await runFaults({
    receipts: 600,
    faults: 0,
    seed: "broken",
    async prepare(site) {
      const [{ source }] = await site.sql("select pg_get_functiondef('counterfoil.spend'::regproc) as source");
      await site.sql(
        source.replace(
          "SELECT n::integer, id::text FROM spent",
          "SELECT n::integer, (SELECT id::text FROM counterfoil.receipts WHERE ctid = address) FROM unnest(held) WITH ORDINALITY h (address, n) WHERE address IS NOT NULL",
        ),
      );
    },
  });
  expect([...new Set(violations.map(({ rule, detail }) => `${rule}: ${detail.replace(/^rcp_\S+ /, "")}`))]).toEqual(
    expect.arrayContaining([
      "Once: was allowed a second time",
      "Exact: allowed a changed action",
      "Closed: was allowed after it had expired",
      "Final: was allowed after a reply had shown it closed",
      expect.stringMatching(/^Recorded: receipt.consumed .* is missing$/),
    ]),
  );
});
