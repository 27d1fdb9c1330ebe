import { issueSetupToken } from "@counterfoil/db/access";
import { describe, expect, test } from "vitest";
import { answerOf, httpCaller, postAuth } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD } from "../support/tenant.ts";

const server = await startServer();
const t = await newTenant(server);
const sameData = (options) => startServer({ databaseUrl: server.databaseUrl, ...options });
const [direct, proxied] = [await sameData({}), await sameData({ trustedProxies: ["127.0.0.1"] })];
const secure = await sameData({ publicUrl: "https://gate.example" });
const fresh = await startServer();

const signIn = ({ url }, email, password, headers = {}) => postAuth(url, "sign-in/email", { email, password }, headers);

test("a setup link works once, for one of those who race, and not after a day", async () => {
  const anyone = httpCaller(fresh.url);
  const complete = (token, name) =>
    anyone("setup.complete", { token, tenant: ` ${name} `, email: `${name}@Example.com`, password: PASSWORD });
  const stale = await issueSetupToken(fresh.db);
  await fresh.sql("update counterfoil.setup_links set expires_at = expires_at - interval '1 day'");
  const tokens = [await issueSetupToken(fresh.db), await issueSetupToken(fresh.db)];
  for (const token of ["guess", stale]) expect(answerOf(await complete(token, "Early"))).toBe("PERMISSION_REJECTED");

  const replies = await Promise.all([...tokens, ...tokens].map((token, index) => complete(token, `Org${index}`)));
  const winners = replies.filter(({ refused }) => !refused);
  expect(winners).toHaveLength(1);
  expect(await fresh.sql("select tenant, roles from counterfoil.memberships")).toEqual([
    { tenant: expect.stringMatching(/^org\d$/), roles: ["approver", "auditor", "admin"] },
  ]);
  expect((await signIn(fresh, winners[0].email, PASSWORD)).status).toBe(200);
  expect(await issueSetupToken(fresh.db)).toBeUndefined();
});

test("nobody can sign themselves up", async () => {
  const response = await postAuth(
    server.url,
    "sign-up/email",
    { name: "x", email: "x@example.com", password: PASSWORD },
    { origin: server.url },
  );
  expect(response.status).toBe(404);
  expect((await signIn(server, "x@example.com", PASSWORD)).status).toBe(401);
});

describe("sessions", () => {
  test("an address may be typed in any case, and a password may not", async () => {
    expect((await signIn(server, ` ${t.approver.email.toUpperCase()} `, PASSWORD)).status).toBe(200);
    expect((await signIn(server, t.approver.email, PASSWORD.toUpperCase())).status).toBe(401);
  });

  test("the cookie is kept from scripts and other sites, and is Secure on an HTTPS URL", async () => {
    const cookieAt = async (at) => (await signIn(at, t.approver.email, PASSWORD)).headers.get("set-cookie");
    expect(await cookieAt(server)).toMatch(/HttpOnly; SameSite=Lax$/);
    expect(await cookieAt(secure)).toMatch(/^__Secure-.*; Secure/);
  });

  test("a cookie decides nothing from another origin, or from none", async () => {
    const { id, fingerprint } = await t.propose();
    const { cookie } = t.approver.headers;
    for (const headers of [{ cookie }, { cookie, origin: "https://evil.example" }, { cookie, origin: "null" }]) {
      expect(
        answerOf(await httpCaller(server.url, headers)("requests.decide", { id, fingerprint, decision: "approve" })),
      ).toBe("PERMISSION_REJECTED");
    }
    const elsewhere = await signIn(server, t.approver.email, PASSWORD, { origin: "https://evil.example" });
    expect([elsewhere.status, (await elsewhere.json()).message]).toEqual([403, expect.stringContaining(server.url)]);
  });

  test("a key gains nothing from a cookie sent with it", async () => {
    const { id, fingerprint } = await t.propose();
    const both = httpCaller(server.url, { ...t.approver.headers, ...t.service.headers });
    expect(answerOf(await both("requests.decide", { id, fingerprint, decision: "approve" }))).toBe(
      "PERMISSION_REJECTED",
    );
  });

  test("signing out ends the session on every replica", async () => {
    const user = await t.newUser("leaver", "auditor");
    const atReplica = httpCaller(direct.url, { cookie: user.headers.cookie });
    expect((await atReplica("me")).email).toBe(user.email);
    await postAuth(server.url, "sign-out", {}, user.headers);
    expect(answerOf(await atReplica("me"))).toBe("UNAUTHENTICATED");
  });
});

describe("the sign-in limit", () => {
  const guess = (at, addressOf) =>
    Promise.all(
      Array.from(
        { length: 14 },
        async (_, n) => (await signIn(at, t.approver.email, `guess ${n}`, { "x-forwarded-for": addressOf(n) })).status,
      ),
    );

  test("holds against a burst with made-up addresses, and then against the right password", async () => {
    expect((await guess(direct, (n) => `203.0.113.${n}`)).sort()).toEqual([
      ...Array(10).fill(401),
      ...Array(4).fill(429),
    ]);
    const refused = await signIn(direct, t.approver.email, PASSWORD);
    expect([refused.status, Number(refused.headers.get("retry-after")) > 0]).toEqual([429, true]);
  });

  test("behind a trusted proxy, stops the guesser and not the owner, however often they sign in", async () => {
    expect(await guess(proxied, () => "203.0.113.1")).toContain(429);
    for (let time = 0; time < 12; time++) {
      expect((await signIn(proxied, t.approver.email, PASSWORD, { "x-forwarded-for": "203.0.113.2" })).status).toBe(
        200,
      );
    }
  });
});

test("a key is shown once, and neither it nor a password is stored", async () => {
  const admin = await t.newUser("admin", "admin");
  const { key, id } = await admin("keys.create", { name: " Mailer ", abilities: ["Propose"] });
  expect(
    (await httpCaller(server.url, { authorization: `bearer  ${key}` })("requests.propose", { tool: "any", args: {} }))
      .actor,
  ).toBe("Mailer");
  const listed = await admin("keys.list");
  expect(listed.find((entry) => entry.id === id)).toMatchObject({
    actors: ["Mailer"],
    tools: ["*"],
    abilities: ["propose"],
  });

  const [{ dump }] = await server.sql("select schema_to_xml('counterfoil', false, false, '')::text as dump");
  expect(dump).toContain(id);
  for (const secret of [key.slice(4), PASSWORD]) expect(dump + JSON.stringify(listed)).not.toContain(secret);
});
