/** In a batch, the limits on an input are each call's own. */
import { describe, expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);

const inputOf = (value) => `{"tool":"any","args":{"a":${value}}}`;
const listOf = (length, item = "0") => `[${Array(length).fill(item)}]`;
const briefly = ({ result, error }) => result?.data.state ?? error.data.reason;

async function post(path, body) {
  const headers = { ...t.service.headers, "content-type": "application/json" };
  return (await fetch(server.url + path, { method: "POST", headers, body })).text();
}

const ROUTES = {
  async "/batch"(names, inputs) {
    const lines = (await post(`/batch/${names}`, `[${inputs}]`)).trim().split("\n");
    return lines.map((line) => JSON.parse(line)).sort((a, b) => a.index - b.index);
  },
  "a tRPC batch": async (names, inputs) =>
    JSON.parse(await post(`/trpc/${names}?batch=1`, `{${inputs.map((input, n) => `"${n}":${input}`)}}`)),
};

test.each(["", "[]", "{}", "{bad"])("an unreadable body fails only the calls that take an input: %#", async (body) => {
  const lines = (await post("/batch/keys.self,requests.get", body)).trim().split("\n");
  const [self, get] = lines.map((line) => JSON.parse(line)).sort((a, b) => a.index - b.index);
  expect(self.result.data.tenant).toBe(t.slug);
  expect(get.error.message).toMatch(/JSON/);
});

test("a repeated key is refused even where no input is taken", async () => {
  const [self] = await ROUTES["/batch"]("keys.self", ['{"a":1,"a":2}']);
  expect(briefly(self)).toBe("SCHEMA_REJECTED");
});

test("a consume whose body cannot be read is told why", async () => {
  expect(JSON.parse(await post("/v1/consume", "{bad")).error.message).toMatch(/not valid JSON/);
});

describe.each(Object.keys(ROUTES))("%s", (route) => {
  const propose = async (...values) =>
    (await ROUTES[route](Array(values.length).fill("requests.propose"), values.map(inputOf))).map(briefly);

  test("takes calls that together have more values than one may", async () => {
    expect(await propose(listOf(300_000), listOf(300_000), "1")).toEqual(["pending", "pending", "pending"]);
  });

  test.each([
    ["has too many values", listOf(600_000)],
    ["is too deep", `${"[".repeat(100_000)}"]}, \\"[",{"b":1}${"]".repeat(100_000)}`],
  ])("refuses only the call that %s, and goes on checking the rest", async (_, value) => {
    expect(await propose("1", value, '{"b":1,"b":2}', value, "2")).toEqual([
      ...["pending", "LIMIT_EXCEEDED", "SCHEMA_REJECTED"],
      ...["LIMIT_EXCEEDED", "pending"],
    ]);
  });
});

test.each([
  ["0", 524_000],
  ["[]", 349_000],
  ["{ }", 349_000],
])("arguments of a legal size never have too many values: %s", async (item, length) => {
  expect(briefly(JSON.parse(await post("/trpc/requests.propose", inputOf(listOf(length, item)))))).toBe("pending");
});
