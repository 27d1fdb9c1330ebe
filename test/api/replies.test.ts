/** Replies that are not read count against a bound, on every route, and their reader is dropped. */
import { subscribe } from "node:diagnostics_channel";
import { limits } from "@counterfoil/core";
import { afterEach, describe, expect, test } from "vitest";
import { answerOf } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { headOf, sendRaw } from "../support/sockets.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);
const [auditor, admin] = [await t.newUser("auditor", "auditor"), await t.newUser("admin", "admin")];
const args = { text: "x".repeat(1_000_000) };
const { id } = await t.service("requests.propose", { tool: "any", args });

/** The server's end of each connection, by the client's port. */
const accepted = new Map();
subscribe("net.server.socket", ({ socket }) => accepted.set(socket.remotePort, socket));
const serverEndOf = (socket) => accepted.get(socket.localPort);

const { stalledReaderMs } = limits;
afterEach(() => void Object.assign(limits, { stalledReaderMs }));

const post = (path, input, { headers }) => {
  const body = JSON.stringify(input);
  return headOf("POST", path, { ...headers, "content-length": body.length }) + body;
};
const names = (length) => Array(length).fill("requests.get");
const ids = (length) => Array(length).fill({ id });
const inputOf = (input) => `input=${encodeURIComponent(JSON.stringify(input))}`;
const trpcBatch = (length) => `/trpc/${names(length)}?batch=1&${inputOf({ ...ids(length) })}`;

/** Each asks for more than the network holds. Lone calls do so by following each other on one connection. */
const ROUTES = {
  "/batch": (key) => post(`/batch/${names(100)}`, ids(100), key),
  "a tRPC batch": (key) => headOf("GET", trpcBatch(100), key.headers),
  "a streamed tRPC batch": (key) =>
    headOf("GET", trpcBatch(100), { ...key.headers, "trpc-accept": "application/jsonl" }),
  tRPC: (key) => headOf("GET", `/trpc/requests.get?${inputOf({ id })}`, key.headers).repeat(15),
  REST: (key) => headOf("GET", `/v1/requests/${id}`, key.headers).repeat(15),
};

describe.each(Object.keys(ROUTES))("%s", (route) => {
  test("refuses more to a key that does not read, serves all others, and has room again once it has gone", async () => {
    Object.assign(limits, { stalledReaderMs: 60_000 });
    const [key, receipt] = [await t.newKey(), await t.approved()];
    const sockets = Array.from({ length: 12 }, () => sendRaw(server.url, ROUTES[route](key)));
    await expect.poll(() => key("keys.self")).toMatchObject({ status: 503, message: expect.stringMatching(/unread/) });

    expect((await t.service("requests.get", { id })).args).toEqual(args);
    expect((await admin("freezes.create", { tool: "other" })).tool).toBe("other");
    expect(answerOf(await key("receipts.consume", { tool: "any", args: {}, receiptId: receipt.id }))).toBe("ALLOW");
    for (const socket of sockets) socket.destroy();
    await expect.poll(async () => (await key("requests.get", { id })).id).toBe(id);
  });

  test("hangs up on a reader who has stalled", async () => {
    Object.assign(limits, { stalledReaderMs: 100 });
    const socket = sendRaw(server.url, ROUTES[route](await t.newKey()));
    await expect.poll(() => serverEndOf(socket)?.destroyed).toBe(true);
  });
});

test("an export hangs up on a reader who has stalled", async () => {
  const own = await newTenant(server);
  const reader = await own.newUser("auditor", "auditor");
  const wordy = { tool: "any", args: {}, reason: "\u0001".repeat(4000) };
  for (let n = 0; n < 5; n++) await Promise.all(Array.from({ length: 100 }, () => own.propose(wordy)));
  Object.assign(limits, { stalledReaderMs: 100 });
  const socket = sendRaw(server.url, post("/api/history/export", { view: "requests", format: "jsonl" }, reader));
  await expect.poll(() => serverEndOf(socket)?.destroyed).toBe(true);
});

test("a person whose replies are unread gets no export", async () => {
  Object.assign(limits, { stalledReaderMs: 60_000 });
  sendRaw(server.url, ROUTES["a tRPC batch"](auditor));
  const init = { method: "POST", headers: { ...auditor.headers, "content-type": "application/json" } };
  const body = JSON.stringify({ view: "receipts", format: "csv" });
  await expect.poll(async () => (await fetch(`${server.url}/api/history/export`, { ...init, body })).status).toBe(503);
});

test.each([
  ["large", args],
  ["middling", { text: "x".repeat(13_000) }],
])("a reader who keeps up gets all of a batch of %s results, past the bound", async (_, args) => {
  const own = await newTenant(server);
  const { id } = await own.propose({ args });
  const response = await fetch(`${server.url}/batch/${names(100)}`, {
    method: "POST",
    headers: { ...own.service.headers, "content-type": "application/json" },
    body: JSON.stringify(Array(100).fill({ id })),
  });
  const lines = (await response.text()).trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).result?.data.args.text.length)).toEqual(
    Array(100).fill(args.text.length),
  );
});

test("a call that waits is no stalled reader", async () => {
  Object.assign(limits, { stalledReaderMs: 50 });
  expect((await t.service("requests.wait", { id, timeoutMs: 500 })).state).toBe("pending");
});

test("none of this was a fault", () => {
  expect(server.log).toEqual([]);
});
