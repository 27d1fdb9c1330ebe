import { describe, expect, test } from "vitest";
import { answerOf, httpCaller } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);
const bodyOf = (args) => `{"tool":"any","args":${args}}`;
const nested = (levels) => `${'{"a":'.repeat(levels - 1)}{}${"}".repeat(levels - 1)}`;

describe.each(["requests.propose", "receipts.consume"])("%s", (path) => {
  test.each([
    ['{"id":9007199254740993}', "SCHEMA_REJECTED", /args\.id .*as a string/],
    ['{"a":[1,{"n":1e999}]}', "SCHEMA_REJECTED", /args\.a\[1\]\.n /],
    ['{"to":"a","to":"b"}', "SCHEMA_REJECTED", /args\.to appears twice/],
    ['{"to":"a","\\u0074o":"b"}', "SCHEMA_REJECTED", /args\.to appears twice/],
    ['{},"args":{}', "SCHEMA_REJECTED", /args appears twice/],
    ['{"s":"\\ud83d"}', "SCHEMA_REJECTED", /args\.s .*surrogate/],
    ['{"\\udc00":1}', "SCHEMA_REJECTED", /surrogate/],
    ["[]", "SCHEMA_REJECTED", /args: must be a JSON object/],
    ['{"a":}', "INVALID_INPUT", /not valid JSON/],
    ['{"a":"\\x"}', "INVALID_INPUT", /not valid JSON/],
    ['{},"aprovers":[]', "INVALID_INPUT", /aprovers/],
  ])("refuses %s", async (args, refused, message) => {
    expect(await t.service(path, bodyOf(args))).toMatchObject({ refused, message: expect.stringMatching(message) });
  });

  test("refuses bytes that are not UTF-8", async () => {
    const reply = await t.service(path, Buffer.from(bodyOf('{"s":"caf\xe9"}'), "latin1"));
    expect(reply).toMatchObject({ refused: "SCHEMA_REJECTED", message: expect.stringContaining("UTF-8") });
  });

  test("refuses what is past a limit", async () => {
    const oneByteOver = `{"s":"${"x".repeat(1024 * 1024 - 7)}"}`;
    for (const body of [
      bodyOf(nested(65)),
      bodyOf("[".repeat(3_000_000)),
      bodyOf(oneByteOver),
      `{"tool":"${"t".repeat(129)}","args":{}}`,
    ]) {
      expect(answerOf(await t.service(path, body))).toBe("LIMIT_EXCEEDED");
    }
  });
});

test.each([
  ["U+0000", '{"s":"a\\u0000b"}'],
  ["keys that libraries drop", '{"__proto__":{"admin":true},"constructor":1,"prototype":2}'],
  ["64 levels", nested(64)],
  ["exactly 1 MiB", `{"s":"${"x".repeat(1024 * 1024 - 8)}"}`],
])("%s: stored, shown and consumed exactly", async (_, args) => {
  const request = await t.service("requests.propose", bodyOf(args));
  expect((await t.approver("requests.review", { id: request.id })).canonicalArgs).toBe(args);
  expect(JSON.stringify((await t.service("requests.get", { id: request.id })).args)).toBe(args);
  await t.decide(request);
  expect(answerOf(await t.service("receipts.consume", bodyOf(args)))).toBe("ALLOW");
});

test("a change under __proto__ is a change", async () => {
  const { receipt } = await t.decide(await t.service("requests.propose", bodyOf('{"__proto__":{"n":1}}')));
  const reply = await t.service("receipts.consume", bodyOf(`{"__proto__":{"n":2}},"receiptId":"${receipt.id}"`));
  expect(reply).toMatchObject({ decision: "DENY_CHANGED", changedPaths: ["args.__proto__.n"] });
});

test("a reason or a comment keeps U+0000, and is refused with a lone surrogate", async () => {
  const [kept, broken] = ['a\0b "quoted" \\', "\ud83d"];
  expect(answerOf(await t.service("requests.propose", { tool: "any", args: {}, reason: broken }))).toBe(
    "SCHEMA_REJECTED",
  );
  const request = await t.propose({ reason: kept, idempotencyKey: kept });
  expect(answerOf(await t.decide(request, "approve", { comment: broken }))).toBe("SCHEMA_REJECTED");
  const { receipt } = await t.decide(request, "approve", { comment: kept });
  await t.service("receipts.revoke", { receiptId: receipt.id, comment: kept });
  expect(await t.propose({ idempotencyKey: kept })).toMatchObject({
    reason: kept,
    decisions: [{ comment: kept }],
    receipt: { revokeComment: kept },
  });
});

test("U+0000 in a name or an id is an input error", async () => {
  for (const field of ["tool", "actor", "receiptId"])
    expect(answerOf(await t.consume({ [field]: "a\0b" }))).toBe("INVALID_INPUT");
  expect(answerOf(await t.service("requests.get", { id: "a\0b" }))).toBe("INVALID_INPUT");
});

test("in a batch, a flaw refuses its own call and no other", async () => {
  const inputs = `{"0":${bodyOf('{"a":1}')},"1":${bodyOf('{"a":1,"a":2}')},"2":${bodyOf(nested(64))}}`;
  const response = await fetch(`${server.url}/trpc/${Array(3).fill("requests.propose")}?batch=1`, {
    method: "POST",
    headers: { ...t.service.headers, "content-type": "application/json" },
    body: inputs,
  });
  const replies = (await response.json()).map(({ result, error }) => result?.data.state ?? error.data.reason);
  expect(replies).toEqual(["pending", "SCHEMA_REJECTED", "pending"]);
});

test("a body past its limit, another media type and an unknown procedure each get a reason", async () => {
  expect(answerOf(await t.service("requests.propose", " ".repeat(8 * 1024 * 1024 + 1)))).toBe("LIMIT_EXCEEDED");
  const asText = await t.service("requests.propose", bodyOf("{}"), {
    headers: { ...t.service.headers, "content-type": "text/plain" },
  });
  expect(asText).toMatchObject({ refused: "INVALID_INPUT", message: expect.stringContaining("application/json") });
  expect(answerOf(await t.service("requests.approve"))).toBe("NOT_FOUND");
});

test("a consume that is refused before it is parsed is still recorded", async () => {
  const own = await newTenant(server);
  for (const body of [Buffer.from([0xff]), " ".repeat(9_000_000)]) await own.service("receipts.consume", body);
  expect((await own.events(null)).slice(-2)).toEqual([
    "consume.refused SCHEMA_REJECTED",
    "consume.refused LIMIT_EXCEEDED",
  ]);
});

test("a stranger's large body is not read, and HEAD is no procedure", async () => {
  expect(answerOf(await httpCaller(server.url)("setup.complete", { token: "x".repeat(20_000) }))).toBe(
    "UNAUTHENTICATED",
  );
  expect((await fetch(`${server.url}/trpc/setup.status`, { method: "HEAD" })).status).toBe(404);
});

test("a byte order mark and Windows line ends are only formatting", async () => {
  const clean = await t.propose({ args: { a: 1 } });
  const saved = await t.service("requests.propose", '\ufeff{\r\n\t"tool": " any ",\r\n\t"args": { "a": 1.0 }\r\n}\r\n');
  expect(saved.fingerprint).toBe(clean.fingerprint);
});

test("none of this was a fault", () => {
  expect(server.log).toEqual([]);
});
