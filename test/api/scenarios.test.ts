import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import cases from "../cases/receipts.json";
import { takeOverClock } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const setClock = await takeOverClock(server.db);

describe("receipt scenarios", () => {
  test.each(cases.scenarios)("$name", async ({ steps }) => {
    await setClock(0);
    const tenants = { t1: await newTenant(server), t2: await newTenant(server) };
    for (const { service } of Object.values(tenants)) {
      for (const tool of cases.tools) await service("tools.register", { tool, inputSchema: cases.inputSchema });
    }
    const call = (changes = {}) => {
      const { tenant, actor, tool, ...args } = { ...cases.approved, ...changes };
      return { tenant: tenants[tenant], input: { actor, tool, args } };
    };
    const approve = () => tenants.t1.approved({ ...call().input, receiptTtlSeconds: 30 });

    let receipt = await approve();
    for (const step of steps) {
      if ("clockAt" in step) await setClock(step.clockAt);
      else if (step.approveAgain) receipt = await approve();
      else {
        const { tenant, input } = call(step.consume);
        expect(answerOf(await tenant.consume({ ...input, receiptId: step.receiptId ?? receipt.id }))).toBe(step.expect);
      }
    }
  });
});

describe("fingerprint vectors", async () => {
  const lines = readFileSync(new URL("../cases/fingerprints.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  await setClock(0);
  const acme = await newTenant(server, "acme");

  test.each(lines.map((line) => JSON.parse(line)))(
    "$argsText",
    async ({ actor, tool, argsText, canonical, fingerprint }) => {
      await acme.service("tools.register", { tool, inputSchema: {} });
      const body = `{"actor":"${actor}","tool":"${tool}","args":${argsText}}`;
      const request = await acme.service("requests.propose", body);
      expect(request.fingerprint).toBe(fingerprint);
      expect((await acme.approver("requests.review", { id: request.id })).canonicalArgs).toBe(canonical);
      await acme.decide(request);
      expect(answerOf(await acme.service("receipts.consume", body))).toBe("ALLOW");
    },
  );
});
