import { createServer } from "node:http";
import { versionedToolId } from "@counterfoil/core/gate";
import { expect, test } from "vitest";
import { answerOf } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);
const register = (tool, inputSchema, rest = {}) => t.service("tools.register", { tool, inputSchema, ...rest });
const propose = async (tool, args) => {
  const reply = await t.service("requests.propose", { tool, args });
  return reply.refused ?? reply.state;
};

test("a tool is immutable", async () => {
  expect(await register("fixed", { type: "object", title: "x" })).toEqual({ tool: "fixed" });
  expect(await register("fixed", { title: "x", type: "object" })).toEqual({ tool: "fixed" });
  expect(answerOf(await register("fixed", { type: "object" }))).toBe("CONFLICT");
  expect(answerOf(await register("fixed", { type: "object", title: "x" }, { description: "new" }))).toBe("CONFLICT");
  expect((await t.events(null)).filter((type) => type === "tool.registered")).toHaveLength(2);
});

test("a tool belongs to its tenant", async () => {
  await register("ours", {});
  expect(await propose("ours", {})).toBe("pending");
  const reply = await (await newTenant(server)).service("requests.propose", { tool: "ours", args: {} });
  expect(reply).toMatchObject({ refused: "SCHEMA_REJECTED", message: expect.stringContaining("tools.register") });
});

test("a digest suffix is verified, and globs ignore it", async () => {
  const key = await t.newKey({ tools: ["versioned"] });
  const tool = versionedToolId("versioned", { inputSchema: {} });
  expect(answerOf(await key("tools.register", { tool, inputSchema: { type: "object" } }))).toBe("SCHEMA_REJECTED");
  expect(await key("tools.register", { tool, inputSchema: {} })).toEqual({ tool });
  expect((await key("requests.propose", { tool, args: {} })).state).toBe("pending");
});

test("real schemas are registered and enforced", async () => {
  await register("real", {
    $schema: "http://json-schema.org/draft-07/schema#",
    "x-origin": "elsewhere",
    properties: {
      pair: { items: [{ type: "string" }] },
      id: { type: "integer", format: "uint64" },
      name: { pattern: "^a\\:b" },
    },
  });
  expect(await propose("real", { pair: ["a", 1], id: 7, name: "a:b" })).toBe("pending");
  for (const args of [{ pair: [1] }, { id: "7" }, { name: "ab" }, { owner: "bob" }])
    expect(await propose("real", args)).toBe("SCHEMA_REJECTED");
});

test("an unusable schema is refused with its cause", async () => {
  for (const [schema, cause] of [
    [{ properties: { a: { type: "text" } } }, "inputSchema.properties.a.type"],
    [{ properties: { a: { pattern: "(" } } }, "regular expression"],
    [{ $schema: "http://json-schema.org/draft-03/schema#" }, "draft-04 to 2020-12"],
  ]) {
    expect(await register("unusable", schema)).toMatchObject({
      refused: "SCHEMA_REJECTED",
      message: expect.stringContaining(cause),
    });
  }
  expect(answerOf(await register("huge", { description: "x".repeat(300_000) }))).toBe("LIMIT_EXCEEDED");
});

test("a $ref to a URL is refused, and nothing is fetched", async () => {
  let fetches = 0;
  const decoy = createServer((_, response) => response.end(`{"n":${++fetches}}`));
  await new Promise((resolve) => decoy.listen(0, "127.0.0.1", resolve));
  const reply = await register("remote", { $ref: `http://127.0.0.1:${decoy.address().port}/schema.json` });
  decoy.close();
  expect([reply.refused, fetches]).toEqual(["SCHEMA_REJECTED", 0]);
});

test("a pattern that backtracks is cut short, and other calls go on meanwhile", async () => {
  await register("slow", { properties: { s: { pattern: "^(a+)+$" } } });
  await register("quick", { properties: { s: { pattern: "^a+$" } } });
  // A thread can take longer to start than the slow checks take to end.
  await Promise.all([propose("slow", { s: `${"a".repeat(40)}b` }), propose("quick", { s: "aa" })]);
  let unfinished = 8;
  const slow = Array.from({ length: unfinished }, () =>
    propose("slow", { s: `${"a".repeat(40)}b` }).finally(() => unfinished--),
  );
  await Promise.race(slow);
  expect([await propose("any", {}), await propose("quick", { s: "aa" })]).toEqual(["pending", "pending"]);
  // Had they queued behind it, no more than one could be left.
  expect(unfinished).toBeGreaterThan(1);
  expect(new Set(await Promise.all(slow))).toEqual(new Set(["SCHEMA_REJECTED"]));
  expect(await propose("slow", { s: "aa" })).toBe("pending");
});

test("one tenant's slow tools leave threads for another", async () => {
  const other = await newTenant(server);
  const inputSchema = { properties: { s: { pattern: "^(a+)+$" } } };
  await other.service("tools.register", { tool: "quick", inputSchema });
  const tools = Array.from({ length: 12 }, (_, n) => `slow${n}`);
  for (const tool of tools) await register(tool, inputSchema);
  // Starts the threads that this test needs.
  await Promise.all([
    ...tools.slice(0, 2).map((tool) => propose(tool, { s: `${"a".repeat(40)}b` })),
    other.service("requests.propose", { tool: "quick", args: { s: "a" } }),
  ]);
  let unfinished = tools.length;
  const slow = tools.map((tool) => propose(tool, { s: `${"a".repeat(40)}b` }).finally(() => unfinished--));
  await Promise.race(slow);
  expect((await other.service("requests.propose", { tool: "quick", args: { s: "a" } })).state).toBe("pending");
  // Had it queued behind them, no more than the three on the other threads could be left.
  expect(unfinished).toBeGreaterThan(3);
  await Promise.all(slow);
});

test("references that loop or multiply are cut short", async () => {
  const doubling = Array.from({ length: 50 }, (_, level) => [
    level,
    { allOf: Array(2).fill({ $ref: `#/$defs/${level + 1}` }) },
  ]);
  await register("doubling", { $ref: "#/$defs/0", $defs: { ...Object.fromEntries(doubling), 50: { type: "object" } } });
  await register("loop", { allOf: [{ $ref: "#" }] });
  for (const tool of ["doubling", "loop"]) {
    expect((await t.service("requests.propose", { tool, args: {} })).message).toContain("took too long");
  }
});
