import { createHash, createPublicKey, verify } from "node:crypto";
import { isoCBOR } from "@simplewebauthn/server/helpers";
import { beforeEach, describe, expect, test } from "vitest";
import { challengeFor, enrol, newPasskey } from "../support/authenticator.ts";
import { takeOverClock } from "../support/database.ts";
import { answerOf, httpCaller } from "../support/http.ts";
import { startServer } from "../support/server.ts";
import { newTenant, verdictOn } from "../support/tenant.ts";

const server = await startServer();
const setClock = await takeOverClock(server.db);
let t: Awaited<ReturnType<typeof newTenant>>;
let passkey: ReturnType<typeof newPasskey>;
let request: { id: string; fingerprint: string };
beforeEach(async () => {
  await setClock(0);
  t = await newTenant(server);
  await t.setRules({ effect: "ask", passkey: true });
  passkey = await enrol(t.approver, server.url);
  request = await t.propose();
});
const approveWith = (proof) => t.decide(request, "approve", { passkey: proof });
const signed = async (how = {}) => passkey.get(await challengeFor(t.approver, request), how);

describe("approving", () => {
  test("takes a passkey, and rejecting does not", async () => {
    expect(await t.decide(request)).toMatchObject({
      refused: "PERMISSION_REJECTED",
      message: expect.stringContaining("passkey"),
    });
    expect(await approveWith(await signed())).toMatchObject({ state: "approved", decisions: [{ passkey: true }] });
    expect((await t.decide(await t.propose(), "reject")).state).toBe("rejected");
  });

  test.each([
    ["for a twin request", async () => passkey.get(await challengeFor(t.approver, await t.propose()))],
    [
      "for another fingerprint",
      async () => passkey.get(await challengeFor(t.approver, { ...request, fingerprint: "0".repeat(64) })),
    ],
    ["for a rejection", async () => passkey.get(await challengeFor(t.approver, request, "reject"))],
    [
      "for removing a passkey",
      async () =>
        passkey.get(await t.approver("passkeys.challenge", { purpose: "remove-passkey", passkeyId: passkey.id })),
    ],
    ["without user verification", () => signed({ verified: false })],
    ["on another site", () => signed({ from: "https://evil.example" })],
    ["with a made-up nonce", async () => ({ ...(await signed()), nonce: "00" })],
    ["two minutes ago", () => signed().finally(() => setClock(120))],
    [
      "by another key under this one's id",
      async () => {
        const proof = newPasskey(server.url).get(await challengeFor(t.approver, request));
        return { ...proof, assertion: { ...proof.assertion, id: passkey.id } };
      },
    ],
    [
      "by a colleague's passkey",
      async () =>
        (await enrol(await t.newUser("bob", "approver"), server.url)).get(await challengeFor(t.approver, request)),
    ],
    [
      "by a clone, whose count lags",
      async () => {
        const other = await t.propose();
        await t.decide(other, "approve", {
          passkey: passkey.get(await challengeFor(t.approver, other), { counter: 7 }),
        });
        return signed({ counter: 7 });
      },
    ],
  ])("fails with an assertion made %s", async (_, make) => {
    expect(answerOf(await approveWith(await make()))).toBe("PERMISSION_REJECTED");
    expect(await t.events(request.id)).toEqual(["request.proposed", "passkey.failed"]);
  });

  test("fails with an assertion that was used before, even for this request", async () => {
    await t.newUser("bob", "approver");
    await t.setRules({ effect: "ask", passkey: true, quorum: 2 });
    const proof = await signed();
    expect((await approveWith(proof)).state).toBe("pending");
    await t.setRules({ effect: "ask", passkey: true });
    expect(answerOf(await approveWith(proof))).toBe("PERMISSION_REJECTED");
    expect((await approveWith(await signed())).state).toBe("approved");
  });

  test("five failures lock that approver out of that request alone", async () => {
    await Promise.all(Array.from({ length: 8 }, async () => approveWith(await signed({ verified: false }))));
    expect((await approveWith(await signed())).message).toContain("Too many");
    expect((await t.events(request.id)).slice(1)).toEqual([...Array(5).fill("passkey.failed"), "approval.locked_out"]);
    expect((await t.service("requests.get", { id: request.id })).blocked).toContain("Nobody");
    expect((await t.approver("requests.count")).total).toBe(0);
    request = await t.propose();
    expect((await approveWith(await signed())).state).toBe("approved");
  });

  test("leaves evidence that can be checked with nothing but the standard library", async () => {
    await approveWith(await signed());
    const [{ statement, publicKey, assertion }] = (await t.approver("requests.standing", { id: request.id })).evidence;
    const { nonce } = statement;
    const expected = {
      decision: "approve",
      email: t.approver.email,
      fingerprint: request.fingerprint,
      nonce,
      purpose: "decide",
      requestId: request.id,
      tenant: t.slug,
    };
    expect(statement).toEqual(expected);

    const sha256 = (data) => createHash("sha256").update(data).digest();
    const [client, data, signature] = ["clientDataJSON", "authenticatorData", "signature"].map((name) =>
      Buffer.from(assertion.response[name], "base64url"),
    );
    expect(JSON.parse(client).challenge).toBe(sha256(JSON.stringify(expected)).toString("base64url"));
    const cose = isoCBOR.decodeFirst(Buffer.from(publicKey, "base64url"));
    const [x, y] = [-2, -3].map((label) => Buffer.from(cose.get(label)).toString("base64url"));
    const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
    expect(verify("sha256", Buffer.concat([data, sha256(client)]), key, signature)).toBe(true);
    const added = await server.sql(
      "select detail ->> 'digest' as digest from counterfoil.events where tenant = $1 and type = 'passkey.added'",
      [t.slug],
    );
    expect(added).toEqual([{ digest: sha256(publicKey).toString("hex") }]);
  });
});

describe("managing passkeys", () => {
  const begin = async (next, how = {}) => next.create(await t.approver("passkeys.begin"), how);
  const vouchFor = async ({ attestation }) =>
    passkey.get(
      await t.approver("passkeys.challenge", {
        purpose: "add-passkey",
        attestationObject: attestation.response.attestationObject,
      }),
    );
  const remove = async (id, signer, signedId = id) =>
    t.approver("passkeys.remove", {
      id,
      proof: signer.get(await t.approver("passkeys.challenge", { purpose: "remove-passkey", passkeyId: signedId })),
    });

  test("another is added or removed only with one that exists, and the last one stays", async () => {
    const second = newPasskey(server.url);
    const created = await begin(second);
    expect(answerOf(await t.approver("passkeys.add", created))).toBe("PERMISSION_REJECTED");
    expect(
      answerOf(
        await t.approver("passkeys.add", { ...created, proof: await vouchFor(await begin(newPasskey(server.url))) }),
      ),
    ).toBe("PERMISSION_REJECTED");
    expect(await t.approver("passkeys.add", { ...created, proof: await vouchFor(created) })).toEqual({ id: second.id });

    expect(answerOf(await remove(passkey.id, newPasskey(server.url)))).toBe("PERMISSION_REJECTED");
    expect(answerOf(await remove(passkey.id, second, second.id))).toBe("PERMISSION_REJECTED");
    expect(await remove(passkey.id, second)).toEqual({ id: passkey.id });
    expect(answerOf(await remove(second.id, second))).toBe("CONFLICT");
    expect(answerOf(await approveWith(await signed()))).toBe("PERMISSION_REJECTED");
  });

  test("of two first passkeys that race, one is added", async () => {
    const bob = await t.newUser("bob", "approver");
    const created = await Promise.all(
      [1, 2].map(async () => newPasskey(server.url).create(await bob("passkeys.begin"))),
    );
    await Promise.all(created.map((one) => bob("passkeys.add", one)));
    expect(await bob("passkeys.list")).toHaveLength(1);
  });

  test("a first one needs a recent sign-in, user verification and no certificate", async () => {
    const bob = await t.newUser("bob", "approver");
    const add = async (how, as = bob) =>
      as("passkeys.add", newPasskey(server.url).create(await as("passkeys.begin"), how));
    expect(answerOf(await add({ verified: false }))).toBe("PERMISSION_REJECTED");
    expect(answerOf(await add({ fmt: "packed", attStmt: [["x5c", [Buffer.from("certificate")]]] }))).toBe(
      "PERMISSION_REJECTED",
    );
    const late = await t.newUser("late", "approver");
    await server.sql("update counterfoil.sessions set created_at = now() - interval '11 minutes'");
    // Told before the device is asked to store anything.
    expect((await late("passkeys.begin")).message).toContain("Sign out and in again");
    const later = await t.newUser("later", "approver");
    await server.sql("update counterfoil.sessions set created_at = now() - interval '16 minutes'");
    const attested = newPasskey(server.url).create(await t.approver("passkeys.begin"));
    expect((await later("passkeys.add", attested)).message).toContain("Sign out and in again");
  });

  test("recovery is another admin's, is audited, and ends what the lost passkey approved", async () => {
    await approveWith(await signed());
    const { email } = t.approver;
    await t.update({ email, roles: ["approver", "admin"] });
    expect(answerOf(await t.approver("people.resetPasskeys", { email }))).toBe("PERMISSION_REJECTED");
    expect(await (await t.newUser("admin", "admin"))("people.resetPasskeys", { email })).toEqual({ removed: 1 });
    expect(answerOf(await t.consume())).toBe("DENY_REVOKED");
    expect(await t.events(null)).toContain("passkey.reset");
    await enrol(t.approver, server.url);
  });

  test("a passkey, and its recovery, belong to one tenant", async () => {
    const other = await newTenant(server);
    const [admin, { email }] = [await other.newUser("admin", "admin"), t.approver];
    const token = (await admin("invitations.create", { email, roles: ["approver"] })).url.split("=")[1];
    await t.approver("invitations.accept", { token });
    const [here, there] = [t, other].map(({ slug }) =>
      httpCaller(server.url, { ...t.approver.headers, "counterfoil-tenant": slug }),
    );
    const foreign = await enrol(there, server.url);

    const approve = async (signer) =>
      here("requests.decide", { ...verdictOn(request), passkey: signer.get(await challengeFor(here, request)) });
    expect(answerOf(await approve(foreign))).toBe("PERMISSION_REJECTED");
    await admin("people.resetPasskeys", { email });
    expect((await approve(passkey)).state).toBe("approved");
  });
});
