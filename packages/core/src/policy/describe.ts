import type { Terms } from "../gate/terms.ts";

/**
 * @example
 * describeTerms({ quorum: 2, groups: ["finance"], actorApproval: "never", passkey: true });
 * // "2 approvers in finance, other than the actor, with a passkey"
 */
export function describeTerms({ quorum, groups, actorApproval, passkey }: Terms): string {
  const among = groups ? ` in ${groups.join(" or ")}` : "";
  const actor = { never: "other than the actor", may: "who may include the actor", must: "including the actor" }[
    actorApproval
  ];
  const who =
    actorApproval === "must" && quorum === 1
      ? `the actor, as an approver${among}`
      : `${quorum} approver${quorum > 1 ? "s" : ""}${among}, ${actor}`;
  return passkey ? `${who}, with a passkey` : who;
}

export function describeOutcome(
  outcome: { rule: string | null } & ({ effect: "allow" | "deny" } | { effect: "ask"; terms: Terms }),
): string {
  const what = outcome.effect === "ask" ? `ask ${describeTerms(outcome.terms)}` : outcome.effect;
  return `${what} (${outcome.rule ?? "no rule"})`;
}
