import { verifyRegistrationResponse } from "@simplewebauthn/server";
import { decodeAttestationObject } from "@simplewebauthn/server/helpers";
import { z } from "zod";
import { Refusal } from "../../refusal.ts";
import { base64url, challengeOf, type Statement } from "./evidence.ts";

/** The WebAuthn registration response that a browser gives for a new passkey. */
export const attestation = z.object({
  id: base64url,
  response: z.object({ clientDataJSON: base64url, attestationObject: base64url }),
});
export type Attestation = z.output<typeof attestation>;

export interface NewPasskey {
  id: string;
  publicKey: string;
  counter: number;
}

export async function verifyRegistration(
  created: Attestation,
  statement: Statement,
  origin: string,
): Promise<NewPasskey | Refusal> {
  try {
    // Attestation certificates are refused: we never ask for one, and the library would fetch the URLs in it.
    const decoded = decodeAttestationObject(
      new Uint8Array(Buffer.from(created.response.attestationObject, "base64url")),
    );
    if (!["none", "packed"].includes(decoded.get("fmt")) || decoded.get("attStmt").get("x5c"))
      throw new Error("It has an attestation certificate");

    const { registrationInfo } = await verifyRegistrationResponse({
      response: { ...created, rawId: created.id, type: "public-key", clientExtensionResults: {} },
      expectedChallenge: challengeOf(statement),
      expectedOrigin: origin,
      expectedRPID: new URL(origin).hostname,
      requireUserVerification: true,
    });
    if (!registrationInfo || registrationInfo.credential.id.length > 1400) throw new Error("It is not valid");
    const { id, publicKey, counter } = registrationInfo.credential;
    return { id, publicKey: Buffer.from(publicKey).toString("base64url"), counter };
  } catch (cause) {
    return new Refusal(
      "PERMISSION_REJECTED",
      "That passkey could not be verified. Try again, with a device that asks for a PIN or a biometric.",
      { cause },
    );
  }
}
