import { expect, test } from "vitest";
import { httpCaller } from "../support/http.ts";
import { LOOPBACK, startReceiver, withAdmin } from "../support/receiver.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ webhookNetworks: LOOPBACK });
const strict = await startServer({ databaseUrl: server.databaseUrl, publicUrl: server.url });
const newAdmin = async () => withAdmin(await newTenant(server));

test("secrets are shown once, and are nowhere in the database or the logs", async () => {
  const [t, receiver] = [await newAdmin(), await startReceiver(500)];
  const { id, signingSecret } = await t.add(receiver.url.replace("//", "//user:url-password@"));
  const replies = [
    await t.admin("destinations.test", { id }),
    await t.admin("destinations.update", { id, name: "renamed" }),
    await t.admin("destinations.list"),
  ];
  expect(receiver.got[0].path).toBe("/hook/url-token");
  const stored = await server.sql("select schema_to_xml('counterfoil', true, false, '')::text as dump");
  expect(stored[0].dump).toContain("renamed");
  const everything = JSON.stringify([replies, stored, server.log]);
  for (const secret of [signingSecret.slice(6), "url-token", "url-password", "what the receiver said"])
    expect(everything.includes(secret), secret).toBe(false);

  await t.admin("destinations.remove", { id });
  expect((await t.events(null)).filter((type) => type.startsWith("destination"))).toEqual(
    ["created", "changed", "removed"].map((what) => `destination.${what} webhook`),
  );
});

test("a ciphertext opens only in its own row", async () => {
  const [t, receiver] = [await newAdmin(), await startReceiver()];
  const [first, second] = [await t.add(receiver.url), await t.add(receiver.url)];
  const copy =
    "update counterfoil.destinations set sealed = (select sealed from counterfoil.destinations where id = $1) where id = $2";
  await server.sql(copy, [first.id, second.id]);
  expect((await t.admin("destinations.test", { id: second.id })).result).toMatch(/another COUNTERFOIL_SECRET/);
  expect(receiver.got).toEqual([]);
});

test.each([
  [{ url: "example.com/hook" }, /^url: must be a URL/],
  [{ url: "file:///etc/passwd" }, /^url: must be a URL/],
  [{ url: "http://127.0.0.2/" }, /not public.*COUNTERFOIL_WEBHOOK_NETWORKS/],
  [{ kind: "teams" }, /^kind: must be one of webhook, slack/],
  [{ events: [] }, /^events: must have at least one/],
  [{ events: ["key.created"] }, /must be one of request.pending/],
])("%j is refused", async (change, message) => {
  const { admin } = await newAdmin();
  const reply = await admin("destinations.create", { kind: "webhook", name: "x", url: "http://127.0.0.1/", ...change });
  expect([reply.refused, reply.message]).toEqual(["INVALID_INPUT", expect.stringMatching(message)]);
});

test("a tenant has at most 20, even when they are added together", async () => {
  const { admin } = await newAdmin();
  const wanted = { kind: "slack", name: "x", url: "http://127.0.0.1/" };
  const replies = await Promise.all(Array.from({ length: 25 }, () => admin("destinations.create", wanted)));
  expect(replies.flatMap(({ refused }) => refused ?? [])).toEqual(Array(5).fill("LIMIT_EXCEEDED"));
});

test.each([
  ["an address", "http://127.0.0.1"],
  ["a name", "https://localhost"],
])("%s on loopback is not connected to, unless the operator allows it", async (_, origin) => {
  const [t, receiver] = [await newAdmin(), await startReceiver()];
  const { id } = await t.add(`${origin}:${receiver.port}/`);
  const { result } = await httpCaller(strict.url, t.admin.headers)("destinations.test", { id });
  expect(result).toMatch(/not public/);
  expect(receiver.got).toEqual([]);

  const allowed = await t.add(`${origin.replace("https", "http")}:${receiver.port}/`);
  expect((await t.admin("destinations.test", { id: allowed.id })).state).toBe("delivered");
});

test("a redirect is not followed", async () => {
  const [t, inner] = [await newAdmin(), await startReceiver()];
  const { id } = await t.add((await startReceiver(307, { location: inner.url })).url);
  expect((await t.admin("destinations.test", { id })).result).toBe("HTTP 307: redirects are not followed.");
  expect(inner.got).toEqual([]);
});
