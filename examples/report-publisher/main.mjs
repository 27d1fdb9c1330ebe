import { startTestGate } from "@counterfoil/sdk/testing";
import { startDestination } from "./destination.mjs";
import { definePublish } from "./publisher.mjs";

const [server, destination] = await Promise.all([startTestGate(), startDestination()]);
const publish = definePublish(server.gate, destination.url);
const tell = (story, what) => console.log(`  ${story.padEnd(48)}${what}`);

async function attempt(story, report) {
  await publish(report, { onPending: server.approve }).catch(() => {});
  tell(story, (await server.query("receipts.list")).items[0].outcome);
}

console.log("\nA report publisher, whose destination sometimes times out:\n");
await attempt("The destination takes the report", { reportId: "R-1", body: "Q1" });
await attempt("It refuses the next", { reportId: "R-2", body: "" });
await attempt("It takes the third, and never answers", { reportId: "R-3", body: "Q3" });

const [{ id: receiptId }] = (await server.query("receipts.unsettled")).items;
const outcome = destination.published.has(receiptId) ? "succeeded" : "failed";
const settled = await server.mutate("receipts.settle", {
  receiptId,
  outcome,
  note: "Looked it up at the destination.",
});
tell("A person looks there, and settles it", settled.outcome);

destination.stop();
await server.stop();
