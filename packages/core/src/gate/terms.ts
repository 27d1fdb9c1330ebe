import type { Role } from "./caller.ts";

export const actorApprovals = ["must", "may", "never"] as const;

/** What it takes to approve a request. */
export interface Terms {
  /** An approver must be in one of these. Null admits every approver. */
  groups: string[] | null;
  /** How many distinct people. */
  quorum: number;
  /** Whether the person on whose behalf the action runs is one of them. */
  actorApproval: (typeof actorApprovals)[number];
  passkey: boolean;
}

/** With no rule: one approver other than the actor. */
export const DEFAULT_TERMS: Terms = { groups: null, quorum: 1, actorApproval: "never", passkey: false };

export const MAX_PASSKEY_FAILURES = 5;

export interface Person {
  email: string;
  roles: readonly Role[];
  groups: readonly string[];
}

/** What decides who may approve a request. `terms` is null where policy asked nobody. */
export interface Audience {
  actor: string;
  /** When the proposer named who must decide: their addresses. */
  approvers: readonly string[] | null;
  terms: Terms | null;
}

/** Why `person` is not one of those who may decide, in words for that person. */
export function whyIneligible(
  { email, roles, groups }: Person,
  { actor, approvers, terms }: Audience,
): string | undefined {
  if (!roles.includes("approver")) return "Deciding takes the approver role.";
  if (!terms) return "Policy decided this request, and asked nobody.";
  if (actor === email && terms.actorApproval === "never")
    return "This action runs on your behalf, so another approver must decide it.";
  if (actor !== email && terms.actorApproval === "must" && terms.quorum === 1)
    return "Only the person on whose behalf this action runs may decide it.";
  if (approvers && !approvers.includes(email))
    return "The proposer named who must decide this request, and you are not among them.";
  if (terms.groups && !terms.groups.some((group) => groups.includes(group)))
    return `Policy asks for an approver in ${terms.groups.join(" or ")}.`;
  return undefined;
}

/** @param failures One address for each passkey assertion that failed on the request. */
export function isLockedOut(email: string, failures: readonly string[]): boolean {
  return failures.filter((failed) => failed === email).length >= MAX_PASSKEY_FAILURES;
}

/** Whether these people are enough. Each must be eligible. */
export function isQuorum(emails: readonly string[], { actor, terms }: Audience): boolean {
  return (
    terms !== null && new Set(emails).size >= terms.quorum && (terms.actorApproval !== "must" || emails.includes(actor))
  );
}

/** Who could still add an approval. */
export function awaited(
  people: readonly Person[],
  request: Audience,
  approvedBy: readonly string[],
  failures: readonly string[],
): string[] {
  return people
    .filter(
      (person) =>
        !whyIneligible(person, request) && !approvedBy.includes(person.email) && !isLockedOut(person.email, failures),
    )
    .map(({ email }) => email);
}

/** Why the request cannot be approved as things stand, or null if it can. It names nobody, since a service reads it. */
export function whyBlocked(
  people: readonly Person[],
  request: Audience,
  approvedBy: readonly string[],
  failures: readonly string[],
): string | null {
  const possible = [...approvedBy, ...awaited(people, request, approvedBy, failures)];
  if (!request.terms || isQuorum(possible, request)) return null;
  const { quorum, actorApproval } = request.terms;
  if (actorApproval === "must" && !possible.includes(request.actor))
    return "The actor must approve this request, and is not an eligible approver.";
  const among = request.approvers ? " among those that the proposer named" : "";
  const butActor =
    actorApproval === "never" && people.some(({ email }) => email === request.actor) ? " other than the actor" : "";
  if (possible.length === 0) return `Nobody${among}${butActor} is eligible to approve this request.`;
  return `This request needs ${quorum} approvers, and only ${possible.length}${among} ${possible.length === 1 ? "is" : "are"} eligible.`;
}
