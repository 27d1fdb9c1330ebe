import { openStore } from "@counterfoil/db";
import { membershipsOfSession } from "@counterfoil/db/access";
import { transaction } from "@counterfoil/db/gate";
import { signIn } from "@counterfoil/sdk/testing";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { applyMigrations, migrate } from "../../packages/db/src/postgres/migrate.ts";
import { newDatabase } from "../support/database.ts";
import { answerOf, httpCaller } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant, PASSWORD, tokenOf, verdictOn } from "../support/tenant.ts";

const server = await startServer();
const replica = await startServer({ databaseUrl: server.databaseUrl, publicUrl: server.url });
let t: Awaited<ReturnType<typeof newTenant>>;
beforeEach(async () => {
  t = await newTenant(server);
});

const setActive = (active) => t.update({ email: t.approver.email, active });
const newSession = async () => httpCaller(server.url, await signIn(server.url, t.approver.email, PASSWORD));
const approve = async (caller, tenant = t) => {
  const reply = await caller("requests.decide", verdictOn(await tenant.propose()));
  return reply.refused ?? reply.state;
};

test("an earlier session decides and reads nothing, even on a server that remembers it, and a new one does", async () => {
  const callers = [server, replica].map(({ url }) => httpCaller(url, t.approver.headers));
  for (const caller of callers) expect(await approve(caller)).toBe("approved");
  await setActive(false);
  const openedMeanwhile = await newSession();
  await setActive(true);

  for (const caller of [...callers, openedMeanwhile]) {
    expect(await approve(caller)).toBe("UNAUTHENTICATED");
    for (const path of ["requests.list", "me"]) expect(answerOf(await caller(path))).toBe("UNAUTHENTICATED");
  }
  expect(await approve(await newSession())).toBe("approved");
  expect(await approve(t.approver)).toBe("UNAUTHENTICATED");
});

test("the session goes on in the person's other tenants", async () => {
  const other = await newTenant(server);
  const admin = await other.newUser("admin", "admin");
  const { url } = await admin("invitations.create", { email: t.approver.email, roles: ["approver"] });
  await t.approver("invitations.accept", { token: tokenOf(url) });
  const [here, there] = [t, other].map(({ slug }) =>
    httpCaller(server.url, { ...t.approver.headers, "counterfoil-tenant": slug }),
  );
  expect(await approve(here)).toBe("approved");
  await setActive(false);
  await setActive(true);

  expect(await approve(here)).toBe("UNAUTHENTICATED");
  expect((await here("me")).message).toContain("Sign in again");
  expect(await approve(there, other)).toBe("approved");
  expect(await there("me")).toMatchObject({ tenant: other.slug, tenants: [other.slug], needsSignIn: [t.slug] });
});

test("a change that reactivates nobody ends no session", async () => {
  await t.update({ email: t.approver.email, active: true, groups: ["ops"] });
  expect(await approve(t.approver)).toBe("approved");
});

test("upgrading from 0.1.0 ends a session that a reactivation had brought back", async () => {
  const db = openStore(await newDatabase(""), { role: "command" });
  onTestFinished(() => db.close());
  await transaction(db, async (tx) => {
    await applyMigrations(tx, 3);
    await tx.$client.query(`
      insert into counterfoil.tenants (slug) values ('acme'), ('other');
      insert into counterfoil.users (id, name, email) values ('ann', 'ann', 'ann@example.com');
      insert into counterfoil.memberships (tenant, user_id, roles, groups) select slug, 'ann', '{}', '{}' from counterfoil.tenants;
      insert into counterfoil.events (tenant, at, type, author, detail)
        values ('acme', now() - interval '1 hour', 'user.reactivated', '{"kind":"operator"}', '{"id":"ann"}');
      insert into counterfoil.sessions (id, token, user_id, created_at, expires_at) values
        ('before', 'a', 'ann', now() - interval '2 hours', now() + interval '1 hour'),
        ('after', 'b', 'ann', now(), now() + interval '1 hour')`);
  });
  await migrate(db);
  const endedIn = async (id) =>
    (await membershipsOfSession(db, id)).filter(({ needsSignIn }) => needsSignIn).map(({ tenant }) => tenant);
  expect([await endedIn("before"), await endedIn("after")]).toEqual([["acme"], []]);
});
