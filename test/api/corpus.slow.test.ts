/** Public data that is not part of the project. COUNTERFOIL_CORPUS names its folder; see docs/development.md. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { canonicalJson } from "@counterfoil/core/json";
import { describe, expect, test } from "vitest";
import { answerOf } from "../support/http.ts";
import { locate } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const corpus = locate("corpus");
const read = (...path) => readFileSync(join(corpus, ...path), "utf8");
const records = (name) =>
  read(name)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const t = corpus && (await newTenant(await startServer()));

describe.runIf(corpus)("the corpus", () => {
  test("RFC 8785's vectors", () => {
    const names = readdirSync(join(corpus, "jcs/input"));
    expect(names).toHaveLength(6);
    for (const name of names) expect(canonicalJson(JSON.parse(read("jcs/input", name)))).toBe(read("jcs/output", name));
  });

  test("the API refuses the one number in them that would be rounded", async () => {
    const reply = await t.service("requests.propose", `{"tool":"any","args":${read("jcs/input/values.json")}}`);
    expect(reply.message).toContain("args.numbers[0]");
  });

  test("117 real tools register, and refuse an argument that they do not list", async () => {
    const tools = records("github-mcp-tools.jsonl");
    expect(tools).toHaveLength(117);
    for (const { name: tool, description, inputSchema } of tools) {
      expect(await t.service("tools.register", { tool, description, inputSchema })).toEqual({ tool });
      expect((await t.service("requests.propose", { tool, args: { unlisted: 1 } })).message).toContain("args.unlisted");
    }
  });

  test("1,164 calls that a model wrote go from propose to ALLOW", { timeout: 180_000 }, async () => {
    const calls = records("airline-agent-calls.jsonl");
    for (const tool of new Set(calls.map(({ tool }) => tool)))
      await t.service("tools.register", { tool, inputSchema: { type: "object" } });
    const answers = [];
    for (const { tool, argsText } of calls) {
      const action = `"tool":"${tool}","args":${argsText}`;
      const { receipt } = await t.decide(await t.service("requests.propose", `{${action}}`));
      answers.push(answerOf(await t.service("receipts.consume", `{${action},"receiptId":"${receipt.id}"}`)));
    }
    expect(answers).toEqual(Array(1164).fill("ALLOW"));
  });
});
