import { createGate } from "@counterfoil/sdk";
import { z } from "zod";

const gate = createGate(); // reads COUNTERFOIL_KEY and COUNTERFOIL_URL

const publish = gate.tool({
  name: "report.publish",
  input: z.object({ reportId: z.string(), visibility: z.enum(["private", "public"]) }),
  run: ({ reportId }) => console.log(`Published ${reportId}`), // once, and only as approved
});

const result = await publish(
  { reportId: "R-17", visibility: "private" },
  { reason: "Quarterly report", onPending: ({ url }) => console.log(`Approve it at ${url}`) },
);
console.log(result.status); // "ran", or why not: "rejected", "expired", "denied" and so on
