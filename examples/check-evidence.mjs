// Checks downloaded passkey evidence, with no server: node examples/check-evidence.mjs FILE
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { verifyAuthenticationResponse } from "@simplewebauthn/server";

for (const { statement, origin, publicKey, assertion } of JSON.parse(readFileSync(process.argv[2], "utf8"))) {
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
  if (!verified) throw new Error("The signature does not hold.");
  console.log(`${statement.email} signed: ${statement.decision} ${statement.requestId} ${statement.fingerprint}`);
}
