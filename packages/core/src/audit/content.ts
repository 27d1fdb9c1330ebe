import { sha256 } from "#digest";
import { fingerprintOf } from "../gate/fingerprint.ts";
import { definitionDigest } from "../gate/tool.ts";
import { canonicalJson } from "../json/value.ts";
import type { Content, Entry } from "./entry.ts";

const WITH_TEXT = new Set([
  "request.proposed",
  "approval.added",
  "request.approved",
  "request.rejected",
  "receipt.revoked",
  "policy.changed",
  "tool.registered",
]);

export const ABSENT = Symbol("absent");

/**
 * Checks that an entry's content (arguments, text, passkey evidence) matches the digests in the entry.
 *
 * @param actor The actor of the entry's request, for entries that do not name one.
 * @returns A description of the mismatch, ABSENT if erasable content is missing, or undefined if all is well.
 */
export function checkContent(
  tenant: string,
  { type, detail }: Entry,
  content: Content,
  actor = "",
): string | typeof ABSENT | undefined {
  const { args, text, evidence } = content;
  const hasArgs = type === "request.proposed" || type === "receipt.invalidated";
  const hasText = detail.digest !== undefined && WITH_TEXT.has(type);

  if (args != null) {
    const tool = detail.tool ?? content.tool ?? "";
    if (
      !hasArgs ||
      fingerprintOf({ tenant, actor: detail.actor ?? actor, tool, canonicalArgs: args }).fingerprint !==
        detail.fingerprint
    )
      return "its arguments do not match its fingerprint";
  }
  if (
    text != null &&
    (type === "tool.registered" ? definitionDigest(JSON.parse(text)) : sha256(text)) !== detail.digest
  )
    return "its text does not match its digest";
  if ((evidence ? sha256(canonicalJson(evidence)) : undefined) !== detail.evidence)
    return "its passkey evidence is missing or changed";
  return (hasArgs && args == null) || (hasText && text == null) ? ABSENT : undefined;
}
