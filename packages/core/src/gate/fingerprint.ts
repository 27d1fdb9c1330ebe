import { sha256 } from "#digest";
import { canonicalJson } from "../json/value.ts";

const FINGERPRINT_VERSION = 1;

export function fingerprintOf({
  tenant,
  actor,
  tool,
  canonicalArgs,
}: Record<"tenant" | "actor" | "tool" | "canonicalArgs", string>): { argsDigest: string; fingerprint: string } {
  const argsDigest = sha256(canonicalArgs);
  return { argsDigest, fingerprint: sha256(canonicalJson([FINGERPRINT_VERSION, tenant, actor, tool, argsDigest])) };
}
