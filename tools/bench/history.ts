/** `npm run bench:history [receipts]`: times searches, approval cycles and the audit log on a large database. */
import { startTestGate } from "@counterfoil/sdk/testing";
import pg from "pg";
import { benchLog } from "./audit.ts";
import { benchAgainstEmpty } from "./cycles/against-empty.ts";
import { untilCaughtUp } from "./cycles/site.ts";
import { seed } from "./seed.ts";
import { machine, median, timed, timings } from "./timings.ts";

const ROUNDS = 5;
const TARGET_MS = 100;

type Page = { items: { id: string; requestId: string; fingerprint: string }[] };

const count = Number(process.argv[2] ?? 1_000_000);
if (!Number.isInteger(count) || count < 100) throw new Error("Give a whole number of receipts, 100 or more.");
const daysAgo = (days: number): string => new Date(Date.now() - days * 24 * 3600 * 1000).toISOString();

await using server = await startTestGate();
await using cleanup = new AsyncDisposableStack();
const db = cleanup.adopt(new pg.Client(server.databaseUrl), (client) => client.end());

async function step(name: string, work: () => Promise<unknown>): Promise<void> {
  await timed(name, work);
  console.log(`${name}: ${((timings.get(name)?.[0] ?? 0) / 1000).toFixed(1)} s`);
}

await db.connect();
console.log(machine);
await step(`seeding ${count} receipts`, () => seed(server.databaseUrl, "acme", count));
await step("indexing and sealing the rest", () => untilCaughtUp(server, Number.POSITIVE_INFINITY));
await step("vacuum", () => db.query("vacuum analyze"));

const middleOf = async (view: string): Promise<Page["items"][number] | undefined> =>
  (await server.query<Page>(`${view}.list`, { to: daysAgo(45), limit: 1 })).items[0];
const old = await middleOf("receipts");
const each = (name: string, ...values: unknown[]): object[] => values.map((value) => ({ [name]: value }));
// Each filter's values are listed from common to rare.
const shared = [
  {},
  { from: daysAgo(80), to: daysAgo(10) },
  ...each("tool", "order.refund", "order.cancel", "account.close"),
  ...each("actor", "support-bot", "billing-bot", "night-bot"),
  ...each("approver", server.email, "nobody@example.com"),
  ...each("decision", "approve", "reject", "policy"),
  ...each("outcome", "succeeded", "failed"),
  ...each("id", old?.id, old?.requestId),
  ...each("fingerprint", old?.fingerprint),
  ...each("value", "eur", "usd", "120", "8841", "order-8841", "absent"),
  ...each(
    "value",
    "refund order-8841",
    "ord",
    "canc",
    "120.00",
    "1,250.50",
    "€77 usd",
    old?.id,
    server.email,
    "nobody@example.com",
  ),
  { approver: server.email, from: daysAgo(60), to: daysAgo(30) },
  { tool: "order.cancel", to: daysAgo(10) },
  { decision: "approve", from: daysAgo(3), to: daysAgo(2) },
  { tool: "order.refund", actor: "night-bot", value: "eur", from: daysAgo(80) },
];
const cases = {
  receipts: [...shared, ...each("state", "consumed", "revoked")],
  requests: [...shared, ...each("state", "approved", "rejected", "pending")],
  decisions: [
    ...shared.filter((filter) => !("decision" in filter) || filter.decision !== "policy"),
    ...each("state", "approved", "rejected"),
  ],
  events: [
    ...shared,
    ...each("state", "consumed", "rejected", "revoked"),
    ...each("type", "receipt.consumed", "consume.denied", "key.created"),
    ...each("code", "DENY_USED", "DENY_CHANGED"),
  ],
};

const medians: number[] = [];
console.log(`\n${"median ms".padEnd(64)}${["rows", "first", "deep"].map((title) => title.padStart(8)).join("")}`);
for (const [view, filters] of Object.entries(cases)) {
  const middle = await middleOf(view);
  for (const filter of filters) {
    const name = `${view} ${Object.entries(filter)
      .map((pair) => pair.join("="))
      .join(" ")}`;
    const cells: string[] = [];
    for (const cursor of [undefined, middle?.id]) {
      const key = `${name} ${cursor}`;
      for (let round = 0; round < ROUNDS; round++) {
        const { items } = await timed(key, () => server.query<Page>(`${view}.list`, { ...filter, cursor }));
        cells[0] ??= String(items.length);
      }
      const medianMs = median(timings.get(key) ?? []);
      medians.push(medianMs);
      cells.push(medianMs.toFixed(1));
    }
    console.log(name.slice(0, 63).padEnd(64) + cells.map((cell) => cell.padStart(8)).join(""));
  }
}
const slow = medians.filter((medianMs) => medianMs >= TARGET_MS).length;
console.log(
  `\nSlowest: ${Math.max(...medians).toFixed(1)} ms. ${slow} of ${medians.length} took ${TARGET_MS} ms or more.`,
);
const today = Math.ceil(Date.now() / 86_400_000);
const edges = Array.from({ length: 92 }, (_, day) => new Date((today - 91 + day) * 86_400_000).toISOString());
await step("the overview of 91 days", () => server.query("overview.get", { edges }));
await step("counting what a retention period would erase", () => server.query("erasure.countDue", { days: 30 }));
await benchAgainstEmpty(server);
await benchLog(server, db);
