import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { has } from "../support/needs.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);
const document = await (await fetch(`${server.url}/v1/openapi.json`)).json();

// A field that the document lacks fails too.
const strict = JSON.parse(JSON.stringify(document), (_, node) =>
  node?.required && node.properties ? { additionalProperties: false, ...node } : node,
);
const ajv = new Ajv({ strict: false, validateFormats: false });
const check = (schema, value) =>
  expect(ajv.validate({ ...schema, components: strict.components }, value) || ajv.errors).toBe(true);
const called = new Set();

/** Calls a route, and holds the call and the reply against the document. A body that is text is sent as it is. */
async function rest(method, template, { id, query = "", body, headers = t.service.headers } = {}) {
  const response = await fetch(server.url + template.replace(/\{\w+\}/, id) + query, {
    method,
    headers: { ...headers, ...(body !== undefined && { "content-type": "application/json" }) },
    body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  const reply = await response.json();
  const { responses, requestBody } = document.paths[template][method];
  check((responses[response.status] ?? responses.default).content["application/json"].schema, reply);
  if (response.ok) called.add(`${method} ${template}`);
  if (response.ok && typeof body === "object") check(requestBody.content["application/json"].schema, body);
  return response.ok ? reply : [response.status, reply.error.data.reason];
}

test("the document is valid OpenAPI 3.1", async () => {
  expect([document.openapi, await new Validator().validate(structuredClone(document))]).toEqual([
    "3.1.0",
    { valid: true },
  ]);
});

test("every route works, and answers as the document says", async () => {
  await rest("post", "/v1/tools", { body: { tool: "a/b", inputSchema: {} } });
  expect(await rest("get", "/v1/tools", { query: "?name=a/b" })).toEqual([]);
  expect(await rest("get", "/v1/key")).toEqual({ name: "bot", tenant: t.slug });
  const action = { tool: "a/b", args: { n: "1" }, approvers: [t.approver.email] };
  const propose = () => rest("post", "/v1/requests", { body: action });

  const request = await propose();
  expect((await rest("get", "/v1/requests/{id}/wait", { id: request.id, query: "?timeoutMs=0" })).state).toBe(
    "pending",
  );
  const woken = rest("get", "/v1/requests/{id}/wait", request);
  await t.decide(request);
  const { receipt } = await woken;
  expect((await rest("get", "/v1/requests/{id}", request)).args).toEqual(action.args);
  const { attemptId } = await rest("post", "/v1/tickets", { body: action });
  expect(await rest("post", "/v1/receipts/{receiptId}/close-ticket", { id: receipt.id, body: { attemptId } })).toEqual({
    committed: false,
  });
  for (const decision of ["ALLOW", "DENY_USED"])
    expect(await rest("post", "/v1/consume", { body: action })).toMatchObject({ decision });
  expect(
    (await rest("post", "/v1/receipts/{receiptId}/report", { id: receipt.id, body: { outcome: "succeeded" } })).outcome,
  ).toBe("succeeded");
  expect((await rest("post", "/v1/requests/{id}/cancel", await propose())).state).toBe("cancelled");
  expect((await rest("post", "/v1/receipts/{receiptId}/revoke", (await t.decide(await propose())).receipt)).state).toBe(
    "revoked",
  );

  const declined = await rest("post", "/v1/decline", { body: { tool: "a/b", args: { n: "never approved" } } });
  expect(declined).toEqual({ receiptId: null });
  const listed = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  expect([...called].sort()).toEqual(listed.sort());
});

test.each([
  ['{"tool":"any","args":{"to":"a","to":"b"}}', 400, "SCHEMA_REJECTED"],
  ['{"tool":"any","args":{"id":9007199254740993}}', 400, "SCHEMA_REJECTED"],
  ['{"tool":"any","args":{"s":"\\ud83d"}}', 400, "SCHEMA_REJECTED"],
  [Buffer.from('{"tool":"any","args":{"s":"\xff"}}', "latin1"), 400, "SCHEMA_REJECTED"],
  [`{"tool":"any","args":{"a":${"[".repeat(70)}${"]".repeat(70)}}}`, 413, "LIMIT_EXCEEDED"],
  ['{"tool":"any","args":{},"reportWithinSeconds":"5"}', 400, "INVALID_INPUT"],
  ['{"tool":"any"', 400, "INVALID_INPUT"],
  ["[]", 400, "INVALID_INPUT"],
])("the raw body is checked, and a refused consume is recorded: %#", async (body, ...refusal) => {
  const own = await newTenant(server);
  expect(await rest("post", "/v1/consume", { body, headers: own.service.headers })).toEqual(refusal);
  expect((await own.events(null)).filter((event) => event.startsWith("consume."))).toEqual([
    `consume.refused ${refusal[1]}`,
  ]);
});

test("a route takes a key of the right tenant, and says where to look when there is none", async () => {
  const request = await t.propose();
  expect(await rest("get", "/v1/requests/{id}", { id: request.id, headers: {} })).toEqual([401, "UNAUTHENTICATED"]);
  expect(
    await rest("get", "/v1/requests/{id}", { id: request.id, headers: (await newTenant(server)).service.headers }),
  ).toEqual([404, "NOT_FOUND"]);
  expect(await rest("post", "/v1/requests/{id}/cancel", { id: request.id, body: '{"id":"other"}' })).toEqual([
    400,
    "INVALID_INPUT",
  ]);
  expect((await (await fetch(`${server.url}/v1/consume`)).json()).error.message).toContain("/reference");
});

test.runIf(has("curl", "jq")).each([
  ["approve", "Hello, world\n"],
  ["reject", ""],
])("the guide's script, when someone chooses to %s", async (decision, effect) => {
  const own = await newTenant(server);
  const [, script] = /```sh\n(.*?)```/s.exec(readFileSync(new URL("../../docs/rest.md", import.meta.url), "utf8"));
  const running = promisify(execFile)("sh", ["-c", script], {
    env: { PATH: process.env.PATH, COUNTERFOIL_URL: server.url, COUNTERFOIL_KEY: own.service.key },
  });
  const announced = await new Promise((resolve) => running.child.stdout.once("data", resolve));
  const [request] = (await own.approver("requests.inbox")).items;
  await own.decide(request, decision);
  expect((await running).stdout).toBe(announced + effect);
  expect((await own.events(request.id)).at(-1)).toBe(effect ? "outcome.succeeded" : "request.rejected");
});

test("null in an optional field is as good as leaving it out, and nowhere else", async () => {
  const post = (path, body) => rest("post", path, { body: JSON.stringify(body) });
  const nulls = { actor: null, reason: null, approvers: null, idempotencyKey: null, receiptTtlSeconds: null };
  const request = await post("/v1/requests", { tool: "any", args: { n: null }, ...nulls });
  expect(await t.service("requests.get", { id: request.id })).toMatchObject({ actor: "bot", args: { n: null } });
  for (const body of [
    { tool: "any", args: null },
    { tool: "any", args: {}, aprovers: null },
  ])
    expect((await post("/v1/requests", body))[0]).toBe(400);
});

test("the server adds a digest on request, so that a changed description needs no new name", async () => {
  const register = (description) =>
    rest("post", "/v1/tools", { body: { tool: "changing", inputSchema: {}, description, addDigest: true } });
  const [first, second] = [await register("One"), await register("Two")];
  expect([first.tool, second.tool]).toEqual(Array(2).fill(expect.stringMatching(/^changing@[0-9a-f]{16}$/)));
  expect(second).not.toEqual(first);
  expect(await register("One")).toEqual(first);
});
