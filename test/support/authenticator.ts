import { createHash, createPrivateKey, generateKeyPairSync, randomBytes, sign } from "node:crypto";
import { isoCBOR } from "@simplewebauthn/server/helpers";

const sha256 = (data) => createHash("sha256").update(data).digest();
const [PRESENT, VERIFIED, ATTESTED] = [0x01, 0x04, 0x40];

const newCredential = () => ({
  id: randomBytes(16).toString("base64url"),
  key: generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" }),
});

/**
 * A passkey in software, for tests without a browser. Unlike a real one, it can be made to misbehave.
 *
 * @param saved An earlier one's `saved`, to have that passkey again.
 */
export function newPasskey(origin, saved = newCredential()) {
  const { id, key } = saved;
  const privateKey = createPrivateKey({ key, format: "jwk" });
  const rawId = Buffer.from(id, "base64url");
  let count = 0;

  const authenticatorData = (flags, counter) =>
    Buffer.concat([sha256(new URL(origin).hostname), Buffer.from([flags, 0, 0, counter >> 8, counter])]);
  const clientData = (type, challenge, from) => Buffer.from(JSON.stringify({ type, challenge, origin: from }));
  const encode = (response) => ({
    id,
    response: Object.fromEntries(
      Object.entries(response).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64url")]),
    ),
  });

  return {
    id,
    saved,
    create({ nonce, options }, { verified = true, fmt = "none", attStmt = [] } = {}) {
      const { x, y } = key;
      const cose = isoCBOR.encode(
        new Map([
          [1, 2],
          [3, -7],
          [-1, 1],
          [-2, Buffer.from(x, "base64url")],
          [-3, Buffer.from(y, "base64url")],
        ]),
      );
      const authData = Buffer.concat([
        authenticatorData(PRESENT | ATTESTED | (verified && VERIFIED), 0),
        Buffer.alloc(16),
        Buffer.from([0, 16]),
        rawId,
        cose,
      ]);
      const attestationObject = isoCBOR.encode(
        new Map([
          ["fmt", fmt],
          ["attStmt", new Map(attStmt)],
          ["authData", authData],
        ]),
      );
      return {
        name: "test",
        nonce,
        attestation: encode({
          clientDataJSON: clientData("webauthn.create", options.challenge, origin),
          attestationObject,
        }),
      };
    },
    /** Synced passkeys keep no count, so by default neither does this. */
    get({ nonce, options }, { verified = true, from = origin, counter = count } = {}) {
      count = counter && counter + 1;
      const data = authenticatorData(PRESENT | (verified && VERIFIED), counter);
      const clientDataJSON = clientData("webauthn.get", options.challenge, from);
      const signature = sign("sha256", Buffer.concat([data, sha256(clientDataJSON)]), privateKey);
      return { nonce, assertion: encode({ clientDataJSON, authenticatorData: data, signature }) };
    },
  };
}

/** Gives `user` their first passkey. */
export async function enrol(user, origin) {
  const passkey = newPasskey(origin);
  const reply = await user("passkeys.add", passkey.create(await user("passkeys.begin")));
  if (reply.refused) throw new Error(reply.message);
  return passkey;
}

export function challengeFor(user, { id, fingerprint }, decision = "approve") {
  return user("passkeys.challenge", { purpose: "decide", requestId: id, fingerprint, decision });
}
