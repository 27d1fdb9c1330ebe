import { expect, test } from "vitest";
import { FAULTS } from "../../tools/faults/faults.ts";
import { runFaults } from "../../tools/faults/run.ts";
import { has } from "../support/needs.ts";

const canRun = has("pgrep", "prlimit", "postgresTools");

test.runIf(canRun)("the promises hold through one fault of each kind", { timeout: 400_000 }, async () => {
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

test.runIf(has("libfaketime"))("those faults include the clock's", () => {
  expect(FAULTS.map(({ name }) => name)).toContain("a clock set forward");
});

test.runIf(canRun)("a fault of the server's own is a violation", async () => {
  const broken = "drop function counterfoil.report_outcomes";
  const { violations } = await runFaults({
    receipts: 300,
    faults: 0,
    seed: "500",
    prepare: (site) => site.sql(broken),
  });
  expect(violations).toContainEqual({ rule: "Answers", detail: "error INTERNAL" });
});

test.runIf(canRun)("a consume that ignores its guard is caught", async () => {
  const { violations } = await runFaults({
    receipts: 600,
    faults: 0,
    seed: "broken",
    async prepare(site) {
      const [{ source }] = await site.sql("select pg_get_functiondef('counterfoil.spend'::regproc) as source");
      await site.sql(
        source.replace(
          "SELECT n::integer, id::text FROM recorded, spent",
          "SELECT n::integer, (SELECT id::text FROM counterfoil.receipts WHERE ctid = address) FROM recorded, unnest(held) WITH ORDINALITY h (address, n) WHERE address IS NOT NULL",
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
