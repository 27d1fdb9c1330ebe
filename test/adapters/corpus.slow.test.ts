import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createGate } from "@counterfoil/sdk";
import { expect, test } from "vitest";
import { z } from "zod";
import { locate } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";
import { drive } from "./agents/ai-sdk.mjs";

const corpus = locate("corpus");
const server = corpus && (await startServer());

test.runIf(corpus)(
  "200 runs that a model wrote have one effect per call, and none when replayed",
  { timeout: 240_000 },
  async () => {
    const lines = readFileSync(join(corpus, "airline-agent-calls.jsonl"), "utf8").trim().split("\n");
    const calls = lines.map((line) => JSON.parse(line));
    expect(calls).toHaveLength(1164);
    const t = await newTenant(server);
    const options = {
      gate: createGate({ url: server.url, key: t.service.key }),
      onPending: (request) => t.decide(request),
    };
    const callsOf = (run) => calls.filter((call) => call.run === run);

    async function effectsOf(run) {
      const effects = [];
      const steps = callsOf(run).map(({ callId, tool, argsText }) => [{ id: callId, tool, input: argsText }]);
      const tools = [...new Set(steps.map(([{ tool }]) => tool))].map((name) => ({
        name,
        schema: z.looseObject({}),
        run: async (args) => effects.push([name, args]),
      }));
      await drive({ tools, options, prompt: `Customer ${run}`, next: (answers) => steps[answers.length] ?? [] });
      return effects;
    }

    const runs = Array.from({ length: 200 }, (_, run) => run).values();
    let total = 0;
    const work = async () => {
      for (const run of runs) {
        const effects = await effectsOf(run);
        expect(effects).toEqual(callsOf(run).map(({ tool, argsText }) => [tool, JSON.parse(argsText)]));
        total += effects.length;
        if (run % 10 === 0) expect(await effectsOf(run)).toEqual([]);
      }
    };
    await Promise.all(Array.from({ length: 8 }, work));
    expect(total).toBe(1164);
  },
);
