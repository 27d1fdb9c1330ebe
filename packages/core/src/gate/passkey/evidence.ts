import { base64urlnopad, hex } from "@scure/base";
import { verifyAuthenticationResponse } from "@simplewebauthn/server";
import { z } from "zod";
import { sha256 } from "#digest";
import { canonicalJson } from "../../json/value.ts";
import type { Verdict } from "../request.ts";

export const base64url = z.base64url().max(8192);

/** What a passkey is asked to sign. The purpose is signed too, so a signature cannot be reused for another. */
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

/** A WebAuthn assertion from the browser, with the nonce of the challenge that it answers. */
export const proof = z.strictObject({
  nonce: z.hex().max(64),
  assertion: z.object({
    id: base64url,
    response: z.object({ clientDataJSON: base64url, authenticatorData: base64url, signature: base64url }),
  }),
});
export type Proof = z.output<typeof proof>;

/** Everything needed to verify offline that a passkey signed a statement. */
export type Evidence = {
  statement: Statement;
  origin: string;
  /** The passkey's public key in COSE format, encoded as base64url. */
  publicKey: string;
  assertion: Proof["assertion"];
};

/**
 * Checks the signature, the challenge, the origin, and that the authenticator verified its user.
 *
 * @param counter The authenticator's last signature count. A count that has not grown suggests a cloned key.
 * @returns The new count, or undefined if verification fails.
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
    // The library reports most mismatches by throwing. Every such error means that verification failed.
  }).catch(() => undefined);
  return result?.verified ? result.authenticationInfo.newCounter : undefined;
}
