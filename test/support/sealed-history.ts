import { challengeFor, enrol } from "./authenticator.ts";
import { runSql } from "./database.ts";
import { logOf } from "./log.ts";
import { newTenant } from "./tenant.ts";

/** A sealed history: one receipt approved with a passkey and consumed, one invalidated, one unused, one request pending. */
export async function sealedHistory(server) {
  const t = await newTenant(server);
  const passkey = await enrol(t.approver, server.url);
  await t.setRules({ when: "has(args.order)", effect: "ask", passkey: true });
  const args = { order: "8841", note: "é\0\n😀" };
  const used = await t.propose({ args, reason: "Damaged\0" });
  const { receipt } = await t.decide(used, "approve", {
    comment: "fine",
    passkey: passkey.get(await challengeFor(t.approver, used)),
  });
  await t.consume({ args });
  await t.service("receipts.report", { receiptId: receipt.id, outcome: "succeeded" });
  await t.consume({ receiptId: (await t.approved()).id, args: { large: "x".repeat(9000) } });
  const [unused, pending] = [await t.approved({ args: { large: "y".repeat(9000) } }), await t.propose()];
  const log = logOf(server.db, t.slug);
  const { note } = await log.seal();
  const ours = `tenant = '${t.slug}'`;
  // The superuser turns the triggers off.
  const tamper = (text) =>
    runSql(
      server.databaseUrl,
      `set session_replication_role = replica; set search_path = counterfoil; ${text.replaceAll("OURS", ours)}`,
    );
  const record = async (
    type,
    { requestId, receiptId = null, author = { kind: "user", email: t.approver.email }, at = new Date() },
    detail,
  ) =>
    server.sql(
      "insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail) values ($1, $2, $3, $4, $5, $6, $7)",
      [t.slug, at, type, author, requestId, receiptId, detail],
    );
  return { t, log, note, tamper, record, used, receipt, unused, pending };
}
