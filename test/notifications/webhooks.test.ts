import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { LOOPBACK, startReceiver, withAdmin } from "../support/receiver.ts";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ webhookNetworks: LOOPBACK });
const setUp = async (status = 204) => [await withAdmin(await newTenant(server)), await startReceiver(status)];
const pending = { events: ["request.pending"] };

test("an action's events arrive signed, and with nothing that a caller wrote but names", async () => {
  const [t, receiver] = await setUp();
  const slack = await startReceiver();
  const { signingSecret } = await t.add(receiver.url);
  await t.add(slack.url, { kind: "slack" });
  const args = { cfg: { password: "CANARY" } };
  const request = await t.propose({ args, reason: "CANARY", idempotencyKey: "CANARY" });
  const { receipt } = await t.decide(request, "approve", { comment: "CANARY" });
  await t.consume({ args });
  await t.service("receipts.report", { receiptId: receipt.id, outcome: "unknown", detail: "CANARY" });
  await t.untilLog(Array(7).fill({ state: "delivered", attempts: 1, result: "HTTP 204" }));

  expect(receiver.types().join(" ")).toBe(
    "outcome.unknown receipt.consumed receipt.issued request.approved request.pending",
  );
  expect(receiver.got.map(({ body, headers }) => new Webhook(signingSecret).verify(body, headers))).toContainEqual({
    type: "receipt.issued",
    timestamp: receipt.issuedAt,
    data: { tenant: t.slug, requestId: request.id, receiptId: receipt.id, actor: "bot", tool: "any", url: request.url },
  });
  const [{ body, headers }] = receiver.got;
  expect(() => new Webhook(signingSecret).verify(`${body} `, headers)).toThrow(/signature/);
  expect(slack.got.map((got) => JSON.parse(got.body).text).sort()).toEqual([
    `Approval needed in ${t.slug}: \`any\``,
    `Outcome unknown in ${t.slug}: \`any\``,
  ]);
  const everything = JSON.stringify([receiver.got, slack.got, await t.log(), server.log]);
  expect(everything).not.toMatch(new RegExp(`CANARY|cfg|${request.fingerprint}`));
});

test("a destination gets only its own tenant's events, of the kinds that were picked", async () => {
  const [t, receiver] = await setUp();
  const { id } = await t.add(` ${receiver.url.replace("http", "HTTP")} `, {
    kind: " Webhook",
    events: ["Request.Pending "],
  });
  const other = await withAdmin(await newTenant(server));
  await other.propose();
  expect(await other.log()).toEqual([]);
  const request = await t.propose();
  await t.admin("destinations.update", { id, events: ["request.pending", "request.rejected"] });
  await t.decide(request, "reject");
  await t.setRules({ effect: "allow" });
  expect((await t.propose()).state).toBe("approved");
  await t.untilLog([{ state: "delivered" }, { state: "delivered" }]);
  expect(receiver.types()).toEqual(["request.pending", "request.rejected"]);
});

test("a failure is retried under the same id, given up after a day, and can be sent again", async () => {
  const [t, receiver] = await setUp(500);
  await t.add(receiver.url, pending);
  await t.propose();
  await t.untilLog([{ state: "retrying", result: "HTTP 500" }]);
  await server.sql("update counterfoil.deliveries set created_at = now() - interval '25 hours' where tenant = $1", [
    t.slug,
  ]);
  await t.untilLog([{ state: "failed" }]);
  expect(await server.sql("select from counterfoil.deliveries where is_leased and tenant = $1", [t.slug])).toEqual([]);

  receiver.status = 200;
  const [{ id, messageId, attempts }] = await t.log();
  await t.admin("deliveries.retry", { id });
  await t.untilLog([{ state: "delivered", attempts: attempts + 1 }]);
  expect(receiver.got.map(({ headers }) => headers["webhook-id"])).toEqual(Array(attempts + 1).fill(messageId));
  expect((await t.admin("deliveries.retry", { id })).refused).toBe("NOT_FOUND");
});

test("a receiver that says it is gone is not asked again", async () => {
  const [t, receiver] = await setUp(410);
  await t.add(receiver.url, pending);
  await t.propose();
  await t.untilLog([{ state: "failed", attempts: 1 }]);
});

test("what a removed destination was owed is skipped", async () => {
  const [t, receiver] = await setUp(503);
  const { id } = await t.add(receiver.url, pending);
  await t.propose();
  await t.untilLog([{ state: "retrying" }]);
  await t.admin("destinations.remove", { id });
  await t.propose();
  await t.untilLog([{ state: "skipped", result: "The destination was removed." }]);
});

test("the test button says how it went, and is limited", async () => {
  const [t, receiver] = await setUp();
  const { id, signingSecret } = await t.add(receiver.url);
  const press = () => t.admin("destinations.test", { id });
  expect(await press()).toEqual({ state: "delivered", result: "HTTP 204" });
  expect(new Webhook(signingSecret).verify(receiver.got[0].body, receiver.got[0].headers).type).toBe("test");
  receiver.down();
  expect(await press()).toEqual({ state: "failed", result: "The connection was refused." });
  await t.untilLog([{ type: "test", state: "failed" }, { state: "delivered" }]);
  for (let n = 0; n < 18; n++) await press();
  expect((await press()).status).toBe(429);
});
