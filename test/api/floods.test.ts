/** A key that is dead or past its rate is refused from memory, and its refusals are recorded as a count. */

import { createServer } from "@counterfoil/api";
import { openStore } from "@counterfoil/db";
import { revokeKey } from "@counterfoil/db/access";
import { describe, expect, onTestFinished, test } from "vitest";
import { KeyMeter } from "../../apps/api/src/services/key-meter.ts";
import { createQuota } from "../../apps/api/src/services/quota.ts";
import { holdLock, takeOverClock } from "../support/database.ts";
import { answerOf, httpCaller } from "../support/http.ts";
import { logOf } from "../support/log.ts";
import { SECRET, startServer } from "../support/server.ts";
import { openPost } from "../support/sockets.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer();
const setClock = await takeOverClock(server.db);
await setClock(0);
const MIB = 1024 * 1024;
const ACTION = { tool: "any", args: {} };
const LARGE = { tool: "any", args: { text: "x".repeat(20_000) } };

/** The HTTP status that each of a batch's calls stands for. */
async function batch(url, key, path, input, length = 100) {
  const response = await fetch(`${url}/batch/${Array(length).fill(path)}`, {
    method: "POST",
    headers: { ...key.headers, "content-type": "application/json" },
    body: JSON.stringify(Array(length).fill(input)),
  });
  const lines = (await response.text()).trim().split("\n");
  return lines.map((line) => JSON.parse(line).error?.data.httpStatus ?? 200);
}

async function startReplica() {
  const db = openStore(server.databaseUrl, { role: "serve" });
  const app = await createServer({ store: db, publicUrl: server.url, secret: SECRET, logTo: { write() {} } });
  onTestFinished(() => app.close().then(() => db.close()));
  return { app, url: await app.listen({ host: "127.0.0.1", port: 0 }) };
}

const refusalsIn = ({ slug }) =>
  server.sql("select detail from counterfoil.events where tenant = $1 and type = 'consume.refused' order by id", [
    slug,
  ]);

/** Until the test ends, any statement about a key or a receipt would wait. */
async function forbidStatements(key) {
  const lock = await holdLock(server.databaseUrl, "keys", key.id);
  await lock.client.query("lock counterfoil.keys, counterfoil.receipts");
  return lock.release;
}

/** Each makes a key, and bars it in a way that the server at `url` has yet to notice. */
const BARS = {
  async revoked(t) {
    const key = await t.newKey();
    await revokeKey(server.db, { kind: "operator", tenant: t.slug }, key.id);
    return key;
  },
  async expired(t) {
    await setClock(-2 * 86_400);
    const key = await t.newKey({ expiresInDays: 1 });
    await setClock(0);
    return key;
  },
  async "past its rate"(t, url) {
    const key = await t.newKey({ callsPerMinute: 1 });
    await httpCaller(url, key.headers)("keys.self");
    return key;
  },
};

describe.each([
  ["revoked", 401, "UNAUTHENTICATED"],
  ["expired", 401, "UNAUTHENTICATED"],
  ["past its rate", 429, "LIMIT_EXCEEDED"],
])("a key that is %s", (bar, status, code) => {
  test("is refused with no statement, and every refused consume is in the log by shutdown, in a few events", async () => {
    const [t, { app, url }] = [await newTenant(server), await startReplica()];
    const key = await BARS[bar](t, url);
    expect(await batch(url, key, "receipts.consume", ACTION)).toEqual(Array(100).fill(status));

    const release = await forbidStatements(key);
    const flood = await Promise.all(Array.from({ length: 10 }, () => batch(url, key, "receipts.consume", ACTION)));
    expect(new Set(flood.flat())).toEqual(new Set([status]));
    expect(await batch(url, key, "requests.get", { id: "req_1" }, 2)).toEqual([status, status]);
    const whole = await fetch(`${url}/trpc/${Array(7).fill("receipts.consume")}?batch=1`, {
      method: "POST",
      headers: { ...key.headers, "content-type": "application/json" },
      body: JSON.stringify({ ...Array(7).fill(ACTION) }),
    });
    expect([whole.status, (await whole.json()).error.data.reason]).toEqual([status, code]);
    // Refused before they are read: one for its size, and one for its encoding.
    expect(await batch(url, key, "receipts.consume", LARGE, 5)).toEqual([status]);
    await httpCaller(url, key.headers)("receipts.consume", Buffer.from([0xff]));
    await release();

    await app.close();
    expect((await refusalsIn(t)).map(({ detail }) => detail)).toEqual([
      ...Array(3).fill({ code }),
      { code, count: 100 + 1000 + 7 + 5 + 1 - 3 },
    ]);
    expect(await logOf(server.db, t.slug).faults()).toBe("");
  });

  test("gets no room for its uploads", async () => {
    const t = await newTenant(server);
    const key = await BARS[bar](t, server.url);
    const uploads = [8 * MIB, 20_000].map((length) =>
      openPost(server.url, "/v1/consume", { ...key.headers, "content-length": length }),
    );
    await expect
      .poll(() => uploads.map(({ reply }) => reply.slice(0, 12)))
      .toEqual(Array(2).fill(`HTTP/1.1 ${status}`));
  });
});

test("reports that are not owed stop being looked at, once a key is past its rate", async () => {
  const t = await newTenant(server);
  const [key, receipt] = [await BARS["past its rate"](t, server.url), await t.approved()];
  const report = () => batch(server.url, key, "receipts.report", { receiptId: receipt.id, outcome: "succeeded" });
  expect(await report()).toEqual(Array(100).fill(429));
  const release = await forbidStatements(key);
  expect(await report()).toEqual(Array(100).fill(429));
  await release();
});

test("a live key's stalled uploads leave room for its tenant's other keys", async () => {
  const t = await newTenant(server);
  const [hog, receipt] = [await t.newKey(), await t.approved(LARGE)];
  const uploads = Array.from({ length: 9 }, () =>
    openPost(server.url, "/v1/consume", { ...hog.headers, "content-length": 8 * MIB }),
  );
  await expect.poll(() => uploads.map(({ reply }) => reply).join("")).toMatch("HTTP/1.1 503");
  expect(answerOf(await t.consume({ ...LARGE, receiptId: receipt.id }))).toBe("ALLOW");
});

test("the room that is kept for callers who hold little has its own bound", () => {
  const take = createQuota("things", { perTenant: 8, total: 100 });
  take("tenant", 8, "hog");
  expect(() => take("tenant", 1, "hog")).toThrow(/too many things/);
  for (const caller of "abcd") take("tenant", 1, caller);
  expect(() => take("tenant", 1, "e")).toThrow(/too many things/);
});

describe("the meter", () => {
  async function deadKey() {
    const [t, meter] = [await newTenant(server), new KeyMeter(server.db)];
    const key = { kind: "key", tenant: t.slug, id: t.service.id, name: "bot", callsPerMinute: 10 };
    meter.noteDead(key.id);
    return { t, meter, key };
  }

  test("keeps a count that it could not write, and starts afresh after a quiet minute", async () => {
    const { t, meter, key } = await deadKey();
    const refuse = () => meter.countRefusedConsume(key, "UNAUTHENTICATED");
    expect(Array.from({ length: 5 }, refuse)).toEqual([false, false, false, true, true]);
    await server.sql(
      "alter table counterfoil.events add constraint broken check (type <> 'consume.refused') not valid",
    );
    await expect(meter.recordCounts()).rejects.toThrow();
    await server.sql("alter table counterfoil.events drop constraint broken");
    expect(await meter.recordCounts()).toEqual({ pauseMs: 60_000 });
    expect(refuse()).toBe(true);
    await meter.recordCounts();
    await meter.recordCounts();
    expect((await refusalsIn(t)).map(({ detail }) => detail.count)).toEqual([2, 1]);
    expect(refuse()).toBe(false);
  });

  test("lets a key in again if only a wrong clock had ended it", async () => {
    const { meter, key } = await deadKey();
    expect(meter.count(key).reason).toBe("UNAUTHENTICATED");
    await meter.flush();
    expect(meter.count(key)).toBeUndefined();
  });
});
