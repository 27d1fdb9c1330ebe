/** A server decides from what it remembers of a request and a session. Here another server, or time, has outdated that. */
import { beforeEach, expect, test } from "vitest";
import { takeOverClock } from "../support/database.ts";
import { httpCaller, postAuth } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant, verdictOn } from "../support/tenant.ts";

const server = await startServer();
const other = await startServer({ databaseUrl: server.databaseUrl, publicUrl: server.url });
const elsewhere = ({ headers }) => httpCaller(other.url, headers);
const setClock = await takeOverClock(server.db);
let t: Awaited<ReturnType<typeof newTenant>>;
beforeEach(async () => {
  await setClock(0);
  t = await newTenant(server);
  await t.approved();
});

test.each([
  ["the person has signed out", () => postAuth(other.url, "sign-out", {}, t.approver.headers), "UNAUTHENTICATED"],
  [
    "their session has run out",
    () =>
      server.sql(
        `update counterfoil.sessions set expires_at = now() - interval '1 second'
         where user_id = (select id from counterfoil.users where email = $1)`,
        [t.approver.email],
      ),
    "UNAUTHENTICATED",
  ],
  ["they have lost the role", () => t.update({ email: t.approver.email, roles: ["auditor"] }), "PERMISSION_REJECTED"],
  ["they have been deactivated", () => t.update({ email: t.approver.email, active: false }), "PERMISSION_REJECTED"],
  ["policy now asks a group", () => t.setRules({ effect: "ask", groups: ["finance"] }), "PERMISSION_REJECTED"],
  ["it was cancelled", ({ id }) => elsewhere(t.service)("requests.cancel", { id }), "CONFLICT"],
  ["it has expired", () => setClock(60), "CONFLICT"],
])("nothing is approved once %s", async (_, change, reason) => {
  const request = await t.propose({ requestTtlSeconds: 60 });
  await change(request);
  expect((await t.decide(request)).refused).toBe(reason);
  expect(await t.service("requests.get", { id: request.id })).toMatchObject({ decisions: [], receipt: null });
});

test("an approval made elsewhere counts towards the quorum, and cannot be made again", async () => {
  const bob = await t.newUser("bob", "approver");
  await t.setRules({ effect: "ask", quorum: 2 });
  const [completed, repeated] = [await t.propose(), await t.propose()];
  for (const request of [completed, repeated]) await elsewhere(bob)("requests.decide", verdictOn(request));
  expect((await t.decide(completed)).receipt.approvedBy).toEqual([bob.email, t.approver.email]);
  expect((await bob("requests.decide", verdictOn(repeated))).refused).toBe("CONFLICT");
});
