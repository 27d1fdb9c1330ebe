// Publishes a report to a system that we do not control, where a time-out does not mean "no".
import { NothingHappened } from "@counterfoil/sdk";
import { z } from "zod";

export function definePublish(gate, destination) {
  return gate.tool({
    name: "report.publish",
    input: z.object({ reportId: z.string(), body: z.string() }),
    async run(report, { idempotencyKey }) {
      const response = await fetch(destination, {
        method: "POST",
        headers: { "idempotency-key": idempotencyKey },
        body: JSON.stringify(report),
        signal: AbortSignal.timeout(2000),
      });
      // Only a refusal proves that nothing happened. Any other error leaves the outcome unknown.
      if (response.status === 422) throw new NothingHappened("The destination refused the report.");
      if (!response.ok) throw new Error(`The destination answered ${response.status}.`);
      return response.text();
    },
  });
}
