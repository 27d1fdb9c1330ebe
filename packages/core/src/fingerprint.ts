import { canonicalJson } from "./json/value.ts";

const FINGERPRINT_VERSION = 1;

/** @param sha256 Of a text's UTF-8 bytes, in hex. Passed in, since the server and the browser each bring their own. */
export function fingerprintOf(
  { tenant, actor, tool, canonicalArgs }: Record<"tenant" | "actor" | "tool" | "canonicalArgs", string>,
  sha256: (text: string) => string,
): { argsDigest: string; fingerprint: string } {
  const argsDigest = sha256(canonicalArgs);
  return { argsDigest, fingerprint: sha256(canonicalJson([FINGERPRINT_VERSION, tenant, actor, tool, argsDigest])) };
}
