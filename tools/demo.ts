/** `npm run demo`: the worked example, through the real API. Each decision printed is the server's. */
import { startTestGate } from "@counterfoil/sdk/testing";
import { report, reportTool } from "./bench/report.ts";

console.log("Starting Counterfoil on a throwaway PostgreSQL...");

await using server = await startTestGate();
const service = server.gate.client;
const { tool } = await service.tools.register.mutate(reportTool);

async function approve(story: string): Promise<string | undefined> {
  const { id } = await service.requests.propose.mutate({ tool, args: report });
  await server.approve(id);
  const { receipt } = await service.requests.get.query({ id });
  console.log(`\n${story}\n  ${tool} ${JSON.stringify(report)}\n`);
  return receipt?.id;
}

async function consume(story: string, receiptId: string | undefined, args: object): Promise<void> {
  const reply = await service.receipts.consume.mutate({ receiptId, tool, args });
  const changed = reply.decision !== "ALLOW" && reply.changedPaths ? ` (${reply.changedPaths.join(", ")})` : "";
  console.log(`  ${story.padEnd(48)}${reply.decision}${changed}`);
}

const first = await approve("A service proposes an action, and a person approves it:");
await consume("The service makes the report public instead", first, { ...report, visibility: "public" });
await consume("It changes the action back", first, report);

const second = await approve("It asks again, and is approved again:");
await consume("The service presents exactly that action", second, report);
await consume("It tries the same receipt a second time", second, report);
