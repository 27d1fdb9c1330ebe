// Checks downloaded passkey evidence, with no server. Exits with 0 only if all of it holds.
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { verifyAuthenticationResponse } from "@simplewebauthn/server";

try {
  if (!process.argv[2]) throw new Error("Name a file: node examples/check-evidence.mjs FILE");
  const entries = JSON.parse(readFileSync(process.argv[2], "utf8"));
  if (!(entries.length > 0)) throw new Error("The file holds no evidence.");
  if (new Set(entries.map(({ statement }) => statement.nonce)).size < entries.length)
    throw new Error("An entry is repeated.");

  for (const { statement, origin, publicKey, assertion } of entries) {
    // A statement is a flat object of strings, so sorting its keys gives its RFC 8785 form.
    const canonical = JSON.stringify(statement, Object.keys(statement).sort());
    const { verified } = await verifyAuthenticationResponse({
      response: { ...assertion, rawId: assertion.id, type: "public-key" },
      expectedChallenge: hash("sha256", canonical, "base64url"),
      expectedOrigin: origin,
      expectedRPID: new URL(origin).hostname,
      credential: { id: assertion.id, publicKey: Buffer.from(publicKey, "base64url"), counter: 0 },
      requireUserVerification: true,
    });
    if (!verified) throw new Error("A signature does not hold.");
    // As JSON, so that nothing in the file can steer the terminal.
    console.log(JSON.stringify({ keyDigest: hash("sha256", publicKey), signed: statement }));
  }
} catch (error) {
  console.error(`Not valid: ${JSON.stringify(error.message)}`);
  process.exitCode = 1;
}
