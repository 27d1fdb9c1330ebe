import { createResetLink } from "@counterfoil/api/auth";
import { signIn } from "@counterfoil/sdk/testing";
import { beforeEach, describe, expect, test } from "vitest";
import { holdLock } from "../support/database.ts";
import { answerOf, httpCaller, postAuth } from "../support/http.ts";
import { startMailbox } from "../support/mailbox.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD, tokenOf, verdictOn } from "../support/tenant.ts";

const { mailbox, mail } = await startMailbox();
const server = await startServer({ mail });
const replica = await startServer({ databaseUrl: server.databaseUrl, publicUrl: server.url });
const anyone = httpCaller(server.url);
let t: Awaited<ReturnType<typeof newTenant>>;
let admin: typeof t.approver;
beforeEach(async () => {
  t = await newTenant(server);
  admin = await t.newUser("admin", "admin");
});
const invite = async (email, grant = {}, by = admin) =>
  tokenOf((await by("invitations.create", { email, roles: ["approver"], ...grant })).url);
const as = async (email, password = PASSWORD) => httpCaller(server.url, await signIn(server.url, email, password));
const within = ({ slug }, { headers }) => httpCaller(server.url, { ...headers, "counterfoil-tenant": slug });

describe("an invitation", () => {
  test("makes one account, with its roles and groups", async () => {
    const email = `new@${t.slug}.example`;
    const token = await invite(` ${email.toUpperCase()}`, { groups: ["Finance"] });
    expect(await anyone("invitations.inspect", { token })).toMatchObject({ tenant: t.slug, email, hasAccount: false });
    const replies = await Promise.all([1, 2, 3].map(() => anyone("invitations.accept", { token, password: PASSWORD })));
    expect(replies.map(answerOf).sort()).toEqual(["NOT_FOUND", "NOT_FOUND", undefined]);
    expect(await (await as(email))("me")).toMatchObject({ tenant: t.slug, roles: ["approver"], groups: ["finance"] });
    expect((await t.events(null)).slice(-2)).toEqual(["invitation.created", "user.joined INVITATION"]);
    expect(answerOf(await admin("invitations.create", { email, roles: ["admin"] }))).toBe("CONFLICT");
  });

  test("ends when it is withdrawn, replaced or a week old, or its admin is no longer one", async () => {
    const leaver = await t.newUser("leaver", "admin");
    const tokens = [
      await invite("a@example.com"),
      await invite("b@example.com"),
      await invite("c@example.com"),
      await invite("d@example.com", {}, leaver),
    ];
    await admin("invitations.revoke", { id: (await admin("invitations.list")).at(-1).id });
    await invite("b@example.com");
    await server.sql(
      "update counterfoil.invitations set expires_at = expires_at - interval '7 days' where email = 'c@example.com'",
    );
    await admin("people.update", { email: leaver.email, roles: ["auditor"] });
    for (const token of tokens)
      expect(answerOf(await anyone("invitations.accept", { token, password: PASSWORD }))).toBe("NOT_FOUND");
  });

  test("gives its admin no way into an account, and adds nobody who does not accept", async () => {
    const { approver: person } = await newTenant(server);
    const token = await invite(person.email);
    expect(answerOf(await anyone("invitations.accept", { token, password: "the admin's own choice" }))).toBe(
      "CONFLICT",
    );
    expect(answerOf(await anyone("invitations.accept", { token }))).toBe("UNAUTHENTICATED");
    expect(answerOf(await admin("invitations.accept", { token }))).toBe("PERMISSION_REJECTED");
    expect(answerOf(await admin("people.update", { email: person.email, active: false }))).toBe("NOT_FOUND");
    expect((await person("me")).tenants).toHaveLength(1);
    await person("invitations.accept", { token });
    expect((await person("me")).tenants).toHaveLength(2);
  });
});

test("a person in two tenants names one, has roles in each, and loses only the one that deactivates them", async () => {
  const home = await newTenant(server);
  const person = home.approver;
  await person("invitations.accept", { token: await invite(person.email, { roles: ["auditor"] }) });
  expect((await person("requests.list")).message).toContain("Counterfoil-Tenant");
  expect(answerOf(await within(t, person)("requests.decide", verdictOn(await t.propose())))).toBe(
    "PERMISSION_REJECTED",
  );
  expect((await within(t, person)("requests.list")).items).toHaveLength(1);
  expect(answerOf(await within(await newTenant(server), person)("requests.list"))).toBe("PERMISSION_REJECTED");

  await admin("people.update", { email: person.email, active: false });
  expect(answerOf(await within(t, person)("requests.list"))).toBe("PERMISSION_REJECTED");
  expect((await within(home, person)("requests.decide", verdictOn(await home.propose()))).state).toBe("approved");
});

test("a deactivation holds at once on every replica, and each change is an event", async () => {
  const { email, headers } = t.approver;
  const atReplica = httpCaller(replica.url, headers);
  expect((await atReplica("requests.decide", verdictOn(await t.propose()))).state).toBe("approved");
  const request = await t.propose();
  await admin("people.update", { email, active: false });
  expect(answerOf(await atReplica("requests.decide", verdictOn(request)))).toBe("PERMISSION_REJECTED");
  await admin("people.update", { email, active: true, groups: ["ops"] });
  expect((await t.events(null)).slice(-3)).toEqual(["user.deactivated", "user.changed", "user.reactivated"]);
});

test("the last admin cannot be removed, not even by two who remove each other", async () => {
  for (const change of [{ active: false }, { roles: ["approver"] }]) {
    expect(await admin("people.update", { email: admin.email, ...change })).toMatchObject({
      refused: "CONFLICT",
      message: expect.stringContaining("last admin"),
    });
  }
  const second = await t.newUser("second", "admin");
  const lock = await holdLock(server.databaseUrl, "keys", t.service.id);
  await lock.client.query("select from counterfoil.tenants where slug = $1 for no key update", [t.slug]);
  const first = admin("people.update", { email: second.email, active: false });
  await lock.untilBlocking(1);
  const late = httpCaller(replica.url, second.headers)("people.update", { email: t.approver.email, roles: ["admin"] });
  const counter = second("people.update", { email: admin.email, active: false });
  await lock.release();
  expect((await Promise.all([first, late, counter])).map(answerOf)).toEqual([
    undefined,
    "PERMISSION_REJECTED",
    "PERMISSION_REJECTED",
  ]);
});

describe("a password", () => {
  const NEW = "another long password";
  const reset = (link, newPassword = NEW) =>
    postAuth(server.url, "reset-password", { token: tokenOf(link), newPassword });

  test("is reset by a link that goes to the mailbox alone, once, and ends every session", async () => {
    const { email } = t.approver;
    const replies = [];
    for (const address of ["nobody@example.com", email])
      replies.push(await (await postAuth(server.url, "request-password-reset", { email: address })).text());
    expect(replies[0]).toBe(replies[1]);
    const resets = () => mailbox.filter(({ body }) => body.includes("Subject: Reset"));
    await expect.poll(() => resets().map(({ to }) => to)).toEqual([email]);
    const link = /http\S+/.exec(resets()[0].body)[0];
    expect(JSON.stringify(await server.sql("select * from counterfoil.verifications"))).not.toContain(tokenOf(link));

    expect([(await reset(link, "short")).status, (await reset(link)).status, (await reset(link)).status]).toEqual([
      400, 200, 404,
    ]);
    expect(answerOf(await t.approver("me"))).toBe("UNAUTHENTICATED");
    await expect(as(email)).rejects.toThrow();
    expect((await (await as(email, NEW))("me")).email).toBe(email);
    expect((await t.events(null)).at(-1)).toBe("password.reset");
  });

  test("is reset by the operator's link, which ends any other", async () => {
    const links = [
      await createResetLink(server.db, server.url, admin.email),
      await createResetLink(server.db, server.url, admin.email),
    ];
    expect([(await reset(links[1])).status, (await reset(links[0])).status]).toEqual([200, 404]);
    expect((await t.events(null)).slice(-2)).toEqual(["password.reset_requested", "password.reset"]);
  });

  test("links are limited, and need a server that sends mail", async () => {
    const ask = async ({ url }) =>
      (await postAuth(url, "request-password-reset", { email: "flooded@example.com" })).status;
    expect([await ask(server), await ask(server), await ask(server), await ask(server), await ask(replica)]).toEqual([
      200, 200, 200, 429, 404,
    ]);
  });

  test("is changed only with the current one, which ends other sessions", async () => {
    const elsewhere = await as(admin.email);
    const change = (currentPassword) =>
      postAuth(server.url, "change-password", { currentPassword, newPassword: NEW }, admin.headers);
    expect([(await change("a guess")).status, (await change(PASSWORD)).status]).toEqual([400, 200]);
    expect(answerOf(await elsewhere("me"))).toBe("UNAUTHENTICATED");
    expect((await t.events(null)).at(-1)).toBe("password.changed");
  });

  test("a change in flight neither undoes a reset nor opens a session", async () => {
    const [{ id }] = await server.sql(
      "select a.id from counterfoil.accounts a join counterfoil.users u on u.id = user_id where email = $1",
      [admin.email],
    );
    const lock = await holdLock(server.databaseUrl, "accounts", id);
    const changing = postAuth(
      server.url,
      "change-password",
      { currentPassword: PASSWORD, newPassword: PASSWORD },
      admin.headers,
    );
    await lock.untilBlocking(1);
    await lock.client.query(`update counterfoil.accounts set password = 'reset' where id = '${id}'; commit`);
    expect([(await changing).status, (await changing).headers.get("set-cookie")]).toEqual([409, null]);
    expect(await server.sql("select password from counterfoil.accounts where id = $1", [id])).toEqual([
      { password: "reset" },
    ]);
  });

  test("that changes during a sign-in opens no session", async () => {
    const lock = await holdLock(server.databaseUrl, "users", "none");
    await lock.client.query("lock table counterfoil.sessions in share mode");
    const signingIn = postAuth(server.url, "sign-in/email", { email: admin.email, password: PASSWORD });
    await lock.untilBlocking(1);
    await server.sql(
      "update counterfoil.accounts set password = 'reset' where user_id = (select id from counterfoil.users where email = $1)",
      [admin.email],
    );
    await lock.release();
    expect([(await signingIn).status, (await signingIn).headers.get("set-cookie")]).toEqual([401, null]);
  });
});
