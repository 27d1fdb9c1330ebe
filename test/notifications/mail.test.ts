import { expect, test } from "vitest";
import { startMailbox } from "../support/mailbox.ts";
import { withAdmin } from "../support/receiver.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const { mailbox, refusals, mail } = await startMailbox();
const server = await startServer({ mail });
// It has no SMTP, so it must leave mail to the other.
await startServer({ databaseUrl: server.databaseUrl, publicUrl: server.url });
const withoutMail = await startServer();

const newAdmin = async () => withAdmin(await newTenant(server));
const mailsOf = (t) => mailbox.filter(({ to }) => to.endsWith(`@${t.slug}.example`));
const delivered = ({ email }) => ({ recipient: email, state: "delivered" });

test("those who may decide get a link, and no argument; following it decides nothing", async () => {
  const t = await newAdmin();
  const [actor, gone, quiet] = await Promise.all(["actor", "gone", "quiet"].map((name) => t.newUser(name, "approver")));
  await t.update({ email: gone.email, active: false });
  await quiet("mail.set", { wanted: false });
  expect(await quiet("mail.get")).toEqual({ from: mail.from, wanted: false });

  const request = await t.propose({ actor: actor.email, args: { cfg: { password: "CANARY" } }, reason: "CANARY" });
  await t.untilLog([{ ...delivered(t.approver), attempts: 1 }]);
  const [{ to, body }, ...others] = mailsOf(t);
  expect([to, others]).toEqual([t.approver.email, []]);
  expect(body).toContain(`Subject: [${t.slug}] Approval needed: any`);
  expect(body.match(/https?:\S+/g)).toEqual([request.url]);
  expect(body + server.log).not.toMatch(/CANARY|cfg/);
  await fetch(request.url, { headers: t.approver.headers });
  expect(await t.events(request.id)).toEqual(["request.proposed"]);
});

test("nothing is queued for a request that policy decides at once, nor where there is no SMTP", async () => {
  const t = await newAdmin();
  const queued = "select last_value from counterfoil.deliveries_id_seq";
  const before = await server.sql(queued);
  for (const [effect, state] of Object.entries({ allow: "approved", deny: "rejected" })) {
    await t.setRules({ effect });
    expect((await t.propose()).state).toBe(state);
  }
  expect(await server.sql(queued)).toEqual(before);

  await (await newTenant(withoutMail)).propose();
  expect(await withoutMail.sql("select from counterfoil.deliveries")).toEqual([]);
});

test("a change of policy mails those whom it brings in, and nobody twice", async () => {
  const t = await newAdmin();
  const actor = await t.newUser("actor", "approver");
  await t.propose({ actor: actor.email });
  await t.untilLog([delivered(t.approver)]);
  await t.setRules({ effect: "ask", actorApproval: "must", quorum: 2 });
  await t.untilLog([delivered(actor), delivered(t.approver)]);
  expect(mailsOf(t)).toHaveLength(2);
});

test("each person's mail is retried alone, while the request still waits for them", async () => {
  const t = await newAdmin();
  const [busy, unknown] = [await t.newUser("busy", "approver"), await t.newUser("unknown", "approver")];
  refusals.set(busy.email, 451).set(unknown.email, 550);
  const request = await t.propose();
  const refused = { state: "failed", attempts: 1, result: "SMTP 550: the address was refused." };
  await t.untilLog([refused, { state: "retrying", result: "SMTP 451" }, delivered(t.approver)]);
  await t.decide(request);
  await t.untilLog([refused, { state: "skipped" }, delivered(t.approver)]);
  expect(mailsOf(t)).toHaveLength(1);
});

test("a test mail goes to the admin who asks for it", async () => {
  const t = await newAdmin();
  expect((await t.admin("destinations.test", { id: "mail" })).state).toBe("delivered");
  expect(mailsOf(t).map(({ to }) => to)).toEqual([t.admin.email]);
});
