import { base64urlnopad, hex } from "@scure/base";
import { verifyAuthenticationResponse } from "@simplewebauthn/server";
import { z } from "zod";
import { sha256 } from "#digest";
import { canonicalJson } from "../../json/value.ts";
import type { Verdict } from "../request.ts";

export const base64url = z.base64url().max(8192);

/** What a passkey is asked to sign. Each purpose has its own shape, so that none can pass for another. */
export type Intent =
  | { purpose: "decide"; requestId: string; fingerprint: string; decision: Verdict }
  | { purpose: "register" }
  | { purpose: "add-passkey"; attestationDigest: string }
  | { purpose: "remove-passkey"; passkeyId: string };

export type Statement = Intent & { tenant: string; email: string; nonce: string };

/** The WebAuthn challenge for a statement: the SHA-256 of its canonical JSON, in base64url. */
export function challengeOf(statement: Statement): string {
  return base64urlnopad.encode(hex.decode(sha256(canonicalJson(statement))));
}

/** An assertion as a browser gives it, with the nonce of its challenge. */
export const proof = z.strictObject({
  nonce: z.hex().max(64),
  assertion: z.object({
    id: base64url,
    response: z.object({ clientDataJSON: base64url, authenticatorData: base64url, signature: base64url }),
  }),
});
export type Proof = z.output<typeof proof>;

/** All that is needed to check, with no server, that a passkey signed a statement. */
export type Evidence = {
  statement: Statement;
  origin: string;
  /** In COSE form, base64url. */
  publicKey: string;
  assertion: Proof["assertion"];
};

/**
 * Checks the signature, the challenge, the origin, and that the authenticator verified its user.
 *
 * @param counter The authenticator's last known signature count. One that has not grown suggests a clone.
 * @returns The new count, or undefined if the evidence does not hold.
 */
export async function verifyEvidence(
  { statement, origin, publicKey, assertion }: Evidence,
  counter = 0,
): Promise<number | undefined> {
  const result = await verifyAuthenticationResponse({
    response: { ...assertion, rawId: assertion.id, type: "public-key", clientExtensionResults: {} },
    expectedChallenge: challengeOf(statement),
    expectedOrigin: origin,
    expectedRPID: new URL(origin).hostname,
    requireUserVerification: true,
    credential: { id: assertion.id, publicKey: new Uint8Array(base64urlnopad.decode(publicKey)), counter },
    // The library throws at most mismatches, and each of them means the same to us.
  }).catch(() => undefined);
  return result?.verified ? result.authenticationInfo.newCounter : undefined;
}
