import assert from "node:assert/strict";
import type { TestGate } from "@counterfoil/sdk/testing";
import { timed } from "./timings.ts";

/** Times the export of each history list over HTTP, both whole and filtered to one order. */
export async function timeExports({ url, headers }: TestGate, receipts: number): Promise<void> {
  for (const view of ["receipts", "requests", "events"]) {
    for (const format of ["csv", "jsonl"]) {
      for (const [size, value, least] of [
        ["one order", "order-8841", 1],
        ["all", undefined, receipts],
      ] as const) {
        const text = await timed(`export of ${view}, ${format}, ${size}`, async () => {
          const response = await fetch(`${url}/api/history/export`, {
            method: "POST",
            headers: { ...headers, "content-type": "application/json" },
            body: JSON.stringify({ view, format, value }),
          });
          return response.text();
        });
        assert(text.split("\n").length > least, text.slice(0, 200));
      }
    }
  }
}
