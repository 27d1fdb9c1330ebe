import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { createResetLink } from "@counterfoil/api/auth";
import getPort from "get-port";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { holdLock } from "../support/database.ts";
import { httpCaller, postAuth } from "../support/http.ts";
import { startMailbox } from "../support/mailbox.ts";
import { newProvider, signOn } from "../support/oidc.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD, tokenOf } from "../support/tenant.ts";

const port = await getPort();
const provider = await newProvider(`http://localhost:${port}/api/auth/callback/oidc`);
await provider.listen();
const { mailbox, mail, refusals } = await startMailbox();
const trustedProxies = ["127.0.0.1"];
const server = await startServer({ port, mail, oidc: provider.oidc, trustedProxies });
const replica = await startServer({ databaseUrl: server.databaseUrl, publicUrl: server.url, trustedProxies });

const NEW = "another long password";
let t: Awaited<ReturnType<typeof newTenant>>;
let addresses = 0;
let ip: string;
const newIp = () => `203.0.113.${++addresses}`;
beforeEach(async () => {
  t = await newTenant(server);
  ip = newIp();
});

const post = async (at, path, body, headers = {}) =>
  (await postAuth(at.url, path, body, { "x-forwarded-for": ip, ...headers })).status;
const signIn = (at, email, password, from = ip) =>
  post(at, "sign-in/email", { email, password }, { "x-forwarded-for": from });
const reset = (link, newPassword = NEW) => post(server, "reset-password", { token: tokenOf(link), newPassword });
const change = ({ headers }) =>
  post(server, "change-password", { currentPassword: PASSWORD, newPassword: NEW }, headers);

const operatorsLink = (email) => createResetLink(server.db, server.url, email);
async function mailedLink(email) {
  const received = () => mailbox.filter(({ to }) => to === email);
  const { length } = received();
  await post(server, "request-password-reset", { email });
  await expect.poll(received, { timeout: 10_000 }).toHaveLength(length + 1);
  return /http\S+/.exec(received().at(-1).body)[0];
}

/** Someone whose password was chosen through an admin's invitation, which single sign-on removes. */
async function invitedPerson() {
  const email = `invited@${t.slug}.example`;
  const admin = await t.newUser("admin", "admin");
  const { url } = await admin("invitations.create", { email, roles: ["auditor"] });
  await httpCaller(server.url)("invitations.accept", { token: tokenOf(url), password: PASSWORD });
  const response = await postAuth(server.url, "sign-in/email", { email, password: PASSWORD });
  return { email, headers: { cookie: response.headers.get("set-cookie").split(";")[0], origin: server.url } };
}

const ENDINGS = [
  ["changed", "password.changed", change],
  ["reset by mail", "password.reset", async ({ email }) => reset(await mailedLink(email))],
  ["reset by the operator's link", "password.reset", async ({ email }) => reset(await operatorsLink(email))],
  ["removed by single sign-on", "password.removed", ({ email }) => signOn(server.url, email)],
];

describe.each(ENDINGS)("when a password is %s", (_, event, end) => {
  test("its reset links die, and nobody else's", async () => {
    const person = await invitedPerson();
    const links = [await mailedLink(person.email), await operatorsLink(person.email)];
    const anothers = await operatorsLink(t.approver.email);
    await end(person);
    expect(await t.events(null)).toContain(event);
    expect([await reset(links[0]), await reset(links[1]), await reset(anothers)]).toEqual([404, 404, 200]);
  });

  test("nothing changes if the event cannot be recorded", async () => {
    const person = await invitedPerson();
    const link = await operatorsLink(person.email);
    await server.sql(`alter table counterfoil.events add constraint broken check (type <> '${event}') not valid`);
    const mend = () => server.sql("alter table counterfoil.events drop constraint if exists broken");
    onTestFinished(mend);
    await end(person);
    await mend();
    expect((await httpCaller(server.url, person.headers)("me")).email).toBe(person.email);
    expect([await signIn(server, person.email, PASSWORD), await reset(link)]).toEqual([200, 200]);
  });
});

test("of two links used at once, one works", async () => {
  const { email } = t.approver;
  const links = [await operatorsLink(email), await operatorsLink(email)];
  const lock = await holdLock(server.databaseUrl, "users", "none");
  await lock.client.query("lock table counterfoil.accounts in share mode");
  const resets = Promise.all(links.map((link, n) => reset(link, `${NEW} ${n}`)));
  await lock.untilBlocking(2);
  await lock.release();
  const statuses = await resets;
  expect(statuses.toSorted()).toEqual([200, 404]);
  expect(await signIn(server, email, `${NEW} ${statuses.indexOf(200)}`)).toBe(200);
});

describe("the sign-in limit", () => {
  // These tests make 250 wrong guesses, and hashing is slow by design. Any other password is hashed in full.
  beforeEach(() => {
    const { scrypt } = crypto;
    vi.spyOn(crypto, "scrypt").mockImplementation((password, salt, length, options, done) =>
      scrypt(password, salt, length, password === "a guess" ? { N: 2 } : options, done),
    );
    syncBuiltinESMExports();
    return () => {
      vi.restoreAllMocks();
      syncBuiltinESMExports();
    };
  });

  // Two at a time, since a longer queue for hashing would be turned away on a slow machine.
  async function guess(at, times, emailOf, ipOf = () => ip) {
    const statuses = [];
    for (let n = 0; n < times; n += 2)
      statuses.push(...(await Promise.all([n, n + 1].map((each) => signIn(at, emailOf(each), "a guess", ipOf(each))))));
    return statuses;
  }

  test.each([
    ["mail", mailedLink],
    ["the operator", operatorsLink],
  ])("ends on every replica with a reset by %s, but not with asking for one", async (_, linkFor) => {
    const { email } = t.approver;
    const everywhere = (password) => Promise.all([server, replica].map((at) => signIn(at, email, password)));
    for (const at of [server, replica]) await guess(at, 10, () => email);
    const link = await linkFor(email);
    expect(await reset("#token=made-up")).toBe(404);
    expect(await everywhere(PASSWORD)).toEqual([429, 429]);
    await reset(link);
    expect(await everywhere(NEW)).toEqual([200, 200]);
  });

  test("on an address is lifted only for the account that was reset, and only for ten tries", async () => {
    const [owner, other] = [t.approver.email, (await t.newUser("other", "admin")).email];
    await guess(replica, 50, (n) => `nobody${n}@example.com`);
    expect(await signIn(replica, owner, PASSWORD)).toBe(429);
    await reset(await operatorsLink(owner));
    expect([await signIn(replica, owner, NEW), await signIn(replica, other, PASSWORD)]).toEqual([200, 429]);
    expect((await guess(replica, 12, () => owner)).toSorted()).toEqual([...Array(10).fill(401), 429, 429]);
  });

  test("on an account that many addresses have tried ends with a reset", async () => {
    const { email } = t.approver;
    const guessers = Array.from({ length: 10 }, newIp);
    await guess(
      replica,
      100,
      () => email,
      (n) => guessers[n % 10],
    );
    expect(await signIn(replica, email, PASSWORD)).toBe(429);
    await reset(await operatorsLink(email));
    expect(await signIn(replica, email, NEW)).toBe(200);
  });

  test("does not hold one person's refused tries against their colleagues", async () => {
    const colleague = await t.newUser("colleague", "auditor");
    await guess(server, 60, () => t.approver.email);
    expect(await signIn(server, colleague.email, PASSWORD)).toBe(200);
  });
});

test("a reset mail that meets a 421 is sent again, and its link is never stored in the clear", async () => {
  const { email } = t.approver;
  refusals.set(email, 421);
  await post(server, "request-password-reset", { email });
  const stored = () => server.sql("select state, sealed from counterfoil.deliveries where recipient = $1", [email]);
  await expect.poll(stored).toEqual([{ state: "retrying", sealed: expect.not.stringContaining("token") }]);
  refusals.delete(email);
  await expect.poll(stored).toEqual([{ state: "delivered", sealed: null }]);
  expect(await reset(/http\S+/.exec(mailbox.find(({ to }) => to === email).body)[0])).toBe(200);
});
