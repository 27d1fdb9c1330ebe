import assert from "node:assert/strict";
import { DBOS } from "@dbos-inc/dbos-sdk";
import type { Cycle, Site } from "./contender.ts";
import type { Refund } from "./refund.ts";

/** The cycle as a DBOS workflow that waits for a message. Its connection pool is the size of Counterfoil's. */
export async function dbos({ databaseUrl }: Site): Promise<Cycle> {
  const workflow = DBOS.registerWorkflow(
    async ({ orderId }: Refund) => {
      assert.equal(await DBOS.recv("decision", 60), "approve");
      return { refunded: orderId, ranAt: performance.now() };
    },
    { name: "refund" },
  );
  DBOS.setConfig({ name: "bench", systemDatabaseUrl: databaseUrl, systemDatabasePoolSize: 20, logLevel: "error" });
  await DBOS.launch();

  return async (args) => {
    const handle = await DBOS.startWorkflow(workflow)(args);
    const started = performance.now();
    await DBOS.send(handle.workflowID, "approve", "decision");
    const { refunded, ranAt } = await handle.getResult();
    assert.equal(refunded, args.orderId);
    return { lastStepMs: performance.now() - started, untilEffectMs: ranAt - started };
  };
}
