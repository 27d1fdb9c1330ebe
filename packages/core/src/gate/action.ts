import { differences } from "../json/diff.ts";
import { canonicalJson, formatPath, type JsonObject } from "../json/value.ts";
import { limits } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { fingerprintOf } from "./fingerprint.ts";

/** One exact tool call, with the tenant and the actor that it runs for. */
export interface Action {
  tenant: string;
  actor: string;
  tool: string;
  /** The arguments as RFC 8785 text. This is what is stored and what the approver is shown. */
  canonicalArgs: string;
  argsDigest: string;
  fingerprint: string;
}

/**
 * Builds an Action: canonicalises the arguments, checks their size, and computes the fingerprint.
 *
 * @example
 * toAction("acme", "report-bot", "report.publish.v1", {}).fingerprint; // "8867a530…"
 */
export function toAction(tenant: string, actor: string, tool: string, args: JsonObject): Action {
  const canonicalArgs = canonicalJson(args);
  const bytes = Buffer.byteLength(canonicalArgs);
  if (bytes > limits.argsBytes) {
    throw new Refusal(
      "LIMIT_EXCEEDED",
      `args take ${bytes} bytes, and the limit is ${limits.argsBytes}. Send a digest or a version in place of large content.`,
    );
  }
  const action = { tenant, actor, tool, canonicalArgs };
  return { ...action, ...fingerprintOf(action) };
}

type Call = Pick<Action, "tool" | "canonicalArgs">;

/** The paths at which a presented action differs from the approved one, such as `tool` or `args.visibility`. */
export function changedPaths(approved: Call, presented: Call): string[] {
  const parse = ({ tool, canonicalArgs }: Call): JsonObject => ({ tool, args: JSON.parse(canonicalArgs) });
  return differences(parse(approved), parse(presented), []).take(limits.listLength).map(formatPath).toArray();
}
