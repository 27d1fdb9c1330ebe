/** What a browser needs to create or use a passkey, in WebAuthn's JSON form. */
import { isIP } from "node:net";
import { Refusal, sha256 } from "@counterfoil/core";
import type { Intent, User } from "@counterfoil/core/gate";
import { CHALLENGE_SECONDS, issueChallenge } from "../../gate/checks/passkeys.ts";
import type { Queries } from "../../postgres/database.ts";
import { listPasskeys, refuseAnother } from "./manage.ts";

type Credential = { type: "public-key"; id: string };

interface Ceremony<Options> {
  /** The browser sends this back with the passkey's response. */
  nonce: string;
  options: Options & { challenge: string; timeout: number };
}

function relyingPartyOf(origin: string): string {
  const { protocol, hostname } = new URL(origin);
  if (hostname === "localhost" || (protocol === "https:" && !isIP(hostname.replace(/[[\]]/g, "")))) return hostname;
  throw new Refusal(
    "CONFLICT",
    "Browsers offer passkeys only on localhost, or over HTTPS with a host name. Ask the operator to set COUNTERFOIL_PUBLIC_URL to one.",
  );
}

async function begin(db: Queries, user: User, intent: Intent): Promise<Ceremony<object> & { held: Credential[] }> {
  const held = (await listPasskeys(db, user)).map(({ id }) => ({ type: "public-key" as const, id }));
  const { nonce, challenge } = await issueChallenge(db, user, intent);
  return { nonce, options: { challenge, timeout: CHALLENGE_SECONDS * 1000 }, held };
}

export async function assertionOptions(
  db: Queries,
  user: User,
  origin: string,
  intent: Intent,
): Promise<Ceremony<{ rpId: string; userVerification: "required"; allowCredentials: Credential[] }>> {
  const rpId = relyingPartyOf(origin);
  const { nonce, options, held } = await begin(db, user, intent);
  if (held.length === 0)
    throw new Refusal("PERMISSION_REJECTED", `You have no passkey in ${user.tenant}. Add one on your account page.`);
  return { nonce, options: { ...options, rpId, userVerification: "required", allowCredentials: held } };
}

interface Creation {
  rp: { id: string; name: string };
  user: { id: string; name: string; displayName: string };
  pubKeyCredParams: { type: "public-key"; alg: number }[];
  authenticatorSelection: { userVerification: "required"; residentKey: "discouraged" };
  excludeCredentials: Credential[];
}

/** Throws if the passkey would be refused, so that the device does not store one that is of no use. */
export async function registrationOptions(
  db: Queries,
  user: User,
  origin: string,
  sessionAgeSeconds: number,
): Promise<Ceremony<Creation>> {
  const rp = { id: relyingPartyOf(origin), name: "Counterfoil" };
  const { nonce, options, held } = await begin(db, user, { purpose: "register" });
  const barred = refuseAnother(held.length, sessionAgeSeconds);
  if (barred) throw barred;
  const name = `${user.email} (${user.tenant})`;
  return {
    nonce,
    options: {
      ...options,
      rp,
      // A different user handle in each tenant, or a device would overwrite this person's passkey for one tenant with
      // that for another.
      user: {
        id: Buffer.from(sha256(`${user.tenant} ${user.id}`), "hex").toString("base64url"),
        name,
        displayName: name,
      },
      // ES256, EdDSA and RS256.
      pubKeyCredParams: [-7, -8, -257].map((alg) => ({ type: "public-key", alg })),
      authenticatorSelection: { userVerification: "required", residentKey: "discouraged" },
      excludeCredentials: held,
    },
  };
}
