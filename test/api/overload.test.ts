import { once } from "node:events";
import { createKeyedLimiter } from "@counterfoil/db/postgres";
import { describe, expect, test } from "vitest";
import { createQuota } from "../../apps/api/src/services/quota.ts";
import { CONNECTIONS } from "../../packages/db/src/postgres/pool-shares.ts";
import { holdLock } from "../support/database.ts";
import { answerOf } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { openPost } from "../support/sockets.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const [t, other] = [await newTenant(server), await newTenant(server)];
const MIB = 1024 * 1024;

const open = (path, headers) => openPost(server.url, path, headers);

describe.each([
  ["tRPC", "/trpc/requests.propose", t.service.headers, 413],
  ["REST", "/v1/requests", t.service.headers, 413],
  ["tRPC, for a stranger,", "/trpc/requests.propose", {}, 401],
  ["REST, for a stranger,", "/v1/requests", {}, 401],
  ["sign-in", "/api/auth/sign-in/email", { origin: server.url }, 413],
  ["sign-in, from another site,", "/api/auth/sign-in/email", { origin: "http://localhost:1" }, 403],
])("%s", (_, path, headers, status) => {
  test("refuses an oversized body unread, and hangs up", async () => {
    const call = open(path, { ...headers, "content-length": 1024 * MIB });
    await expect.poll(() => call.socket.closed).toBe(true);
    expect(call.reply).toMatch(`HTTP/1.1 ${status} `);
  });

  test("hangs up on an endless body", async () => {
    const { socket } = open(path, { ...headers, "transfer-encoding": "chunked" });
    const chunk = `10000\r\n${" ".repeat(0x10000)}\r\n`;
    while (socket.writable && socket.bytesWritten < 64 * MIB) await new Promise((sent) => socket.write(chunk, sent));
    expect(socket.bytesWritten).toBeLessThan(64 * MIB);
  });
});

test.each([
  ["/trpc/requests.propose", t.service.headers, 3_000_000, 413],
  ["/v1/requests", t.service.headers, 3_000_000, 413],
  ["/api/history/export", t.approver.headers, 500_000, 413],
  ["/api/auth/sign-in/email", { origin: server.url }, 4000, 400],
])("%s refuses an over-deep body", async (path, headers, depth, status) => {
  const init = { method: "POST", headers: { ...headers, "content-type": "application/json" }, body: "[".repeat(depth) };
  expect((await fetch(server.url + path, init)).status).toBe(status);
});

test("a tenant's large bodies fill only its own room, and free it when they go", async () => {
  const large = { tool: "any", args: { text: "x".repeat(100_000) } };
  const held = Array.from({ length: 9 }, () =>
    open("/v1/requests", { ...t.service.headers, "content-length": 8 * MIB }),
  );
  await Promise.race(held.map(({ socket }) => once(socket, "data")));
  expect(held.map(({ reply }) => reply).join("")).toMatch(/^HTTP\/1.1 503 .*retry-after: 1\r/s);
  const streamed = { body: new Blob([JSON.stringify(large)]).stream(), duplex: "half" };
  expect(answerOf(await t.service("requests.propose", large, streamed))).toBe("UNAVAILABLE");
  expect((await other.service("requests.propose", large)).state).toBe("pending");
  for (const { socket } of held) socket.destroy();
  await expect.poll(async () => (await t.service("requests.propose", large)).state).toBe("pending");
});

test("a tenant whose calls are stuck holds only its share of the connections, and is told to come back", async () => {
  const [request, receipt] = [await t.propose(), await other.approved()];
  const lock = await holdLock(server.databaseUrl, "requests", request.id);
  const stuck = Array.from({ length: CONNECTIONS.total + 5 }, () => t.service("requests.cancel", { id: request.id }));
  await lock.untilBlocking(CONNECTIONS.perShare);
  expect(answerOf(await other.consume({ receiptId: receipt.id }))).toBe("ALLOW");

  const input = encodeURIComponent(JSON.stringify({ id: request.id }));
  const paths = [`/trpc/requests.get?input=${input}`, `/v1/requests/${request.id}`];
  for (const reply of await Promise.all(paths.map((path) => fetch(server.url + path, { headers: t.service.headers }))))
    expect([reply.status, reply.headers.get("retry-after")]).toEqual([503, "1"]);
  await lock.release();
  await Promise.all(stuck);
  expect((await t.service("requests.get", { id: request.id })).state).toBe("cancelled");
});

test("a lane refuses what does not fit or has waited too long, and never runs it", async () => {
  const [inTurn, ran] = [createKeyedLimiter(1, { queue: 1, waitMs: 10 }), []];
  let finish = () => {};
  const first = inTurn("a", () => new Promise((resolve) => (finish = resolve)));
  const refused = ["late", "extra"].map((name) => inTurn("a", async () => ran.push(name)).catch(() => name));
  expect(await Promise.race(refused)).toBe("extra");
  expect(await Promise.all([...refused, inTurn("b", async () => "free")])).toEqual(["late", "extra", "free"]);
  finish();
  await first;
  await expect.poll(() => inTurn("a", async () => ran)).toEqual([]);
});

test("a quota bounds each tenant, and all of them", () => {
  const take = createQuota("things", { perTenant: 2, total: 3 });
  const release = take("a", 2);
  expect(() => take("a")).toThrow(/too many things/);
  take("b");
  expect(() => take("c")).toThrow(/too many things/);
  release();
  expect(() => take("a", 2)).not.toThrow();
});

test("none of this was a fault", () => {
  expect(server.log).toEqual([]);
});
