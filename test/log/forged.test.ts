import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { sealedHistory } from "../support/sealed-history.ts";
import { startServer } from "../support/server.ts";

const server = await startServer();
const history = () => sealedHistory(server);

describe("forged events that the server goes on to seal", () => {
  const about = ({ id, requestId, fingerprint }) => [
    { requestId: requestId ?? id, receiptId: requestId && id },
    { fingerprint },
  ];
  test.each([
    [
      "a consume with no approval",
      ({ record, pending }) => record("receipt.consumed", ...about(pending)),
      /never issued/,
    ],
    [
      "a consume of no request",
      ({ record }) => record("receipt.consumed", { requestId: null }, {}),
      /names no request/,
    ],
    [
      "a request played again",
      ({ used }) =>
        server.sql(
          `insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
        select tenant, at, type, author, request_id, receipt_id, detail from counterfoil.events where request_id = $1 order by id`,
          [used.id],
        ),
      /proposed before/,
    ],
    [
      "a receipt with no approval",
      ({ record, pending }) => record("receipt.issued", ...about(pending)),
      /was not approved/,
    ],
    [
      "a consume of another action",
      ({ record, unused }) => record("receipt.consumed", about(unused)[0], { fingerprint: "0" }),
      /another action/,
    ],
    [
      "a late consume",
      ({ record, unused }) =>
        record("receipt.consumed", { ...about(unused)[0], at: unused.expiresAt }, about(unused)[1]),
      /outside the receipt's life/,
    ],
    [
      "a late approval",
      ({ record, pending }) =>
        record("request.approved", { requestId: pending.id, at: pending.expiresAt }, about(pending)[1]),
      /run out of time/,
    ],
    [
      "an approval by a stranger",
      ({ record, pending }) =>
        record(
          "request.approved",
          { requestId: pending.id, author: { kind: "user", email: "x@example.com" } },
          about(pending)[1],
        ),
      /not one who could approve/,
    ],
    [
      "an approval by policy",
      ({ record, pending }) =>
        record("request.approved", { requestId: pending.id, author: { kind: "policy" } }, about(pending)[1]),
      /needed a person/,
    ],
    [
      "an approval without its passkey",
      async ({ t, record }) => record("request.approved", ...about(await t.propose({ args: { order: 1 } }))),
      /lacks its passkey/,
    ],
    [
      "an approval short of the quorum",
      async ({ t, record }) =>
        t
          .setRules({ effect: "ask", quorum: 2 })
          .then(async () => record("request.approved", ...about(await t.propose()))),
      /too few/,
    ],
  ])("%s breaks the rules", async (_, forge, finding) => {
    const world = await history();
    await forge(world);
    expect(await world.log.faults()).toMatch(finding);
  });

  test.each([
    ["is for another request", (evidence) => evidence, /signed something else/],
    [
      "is edited to fit",
      (evidence, { id, fingerprint }) => ({
        ...evidence,
        statement: { ...evidence.statement, requestId: id, fingerprint },
      }),
      /signature is false/,
    ],
    ["is by a key that was never added", (evidence) => ({ ...evidence, publicKey: "AAAA" }), /not this person's/],
  ])("an approval whose passkey evidence %s breaks them too", async (_, edit, finding) => {
    const { t, log, record, used, pending } = await history();
    const evidence = edit((await t.approver("requests.standing", { id: used.id })).evidence[0], pending);
    await server.sql(
      "insert into counterfoil.decisions (tenant, request_id, id, email, decision, evidence, decided_at) values ($1, $2, 'forged', $3, 'approve', $4, now())",
      [t.slug, pending.id, t.approver.email, evidence],
    );
    const sorted = JSON.stringify(evidence, (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
    );
    await record(
      "request.approved",
      { requestId: pending.id },
      { id: "forged", fingerprint: pending.fingerprint, evidence: createHash("sha256").update(sorted).digest("hex") },
    );
    expect(await log.faults()).toMatch(finding);
  });
});
