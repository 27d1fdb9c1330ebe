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

/** All that an approver's eligibility for a request depends on. */
interface Relation {
  actorApproval: Terms["actorApproval"];
  isActor: boolean;
  /** The proposer named them, or named nobody. */
  isNamed: boolean;
  /** They are in one of the terms' groups, or the terms ask for none. */
  isInGroups: boolean;
  /** The quorum is 1. */
  needsOne: boolean;
}

/** The rule of who may decide. Returns why this approver may not, in words for them. */
function whyExcluded(
  { actorApproval, isActor, isNamed, isInGroups, needsOne }: Relation,
  groups?: string[] | null,
): string | undefined {
  if (isActor && actorApproval === "never")
    return "This action runs on your behalf, so another approver must decide it.";
  if (!isActor && actorApproval === "must" && needsOne)
    return "Only the person on whose behalf this action runs may decide it.";
  if (!isNamed) return "The proposer named who must decide this request, and you are not among them.";
  return isInGroups ? undefined : `Policy asks for an approver in ${groups?.join(" or ")}.`;
}

/** Every relation that the rule accepts, so that a list can be filtered in SQL with no second copy of the rule. */
export const eligibleRelations = (): Relation[] =>
  ["isActor", "isNamed", "isInGroups", "needsOne"]
    .reduce(
      (all, fact) => all.flatMap((known) => [true, false].map((value) => ({ ...known, [fact]: value }))),
      actorApprovals.map((actorApproval) => ({ actorApproval }) as Relation),
    )
    .filter((relation) => !whyExcluded(relation));

/** Why `person` is not one of those who may decide, in words for that person. */
export function whyIneligible(
  { email, roles, groups }: Person,
  { actor, approvers, terms }: Audience,
): string | undefined {
  if (!roles.includes("approver")) return "Deciding takes the approver role.";
  if (!terms) return "Policy decided this request, and asked nobody.";
  const relation = {
    actorApproval: terms.actorApproval,
    isActor: actor === email,
    isNamed: approvers?.includes(email) ?? true,
    isInGroups: terms.groups?.some((group) => groups.includes(group)) ?? true,
    needsOne: terms.quorum === 1,
  };
  return whyExcluded(relation, terms.groups);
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

/** Why a request cannot be approved as things stand. It names nobody, since a service reads it. */
export type Blocked =
  | { code: "ACTOR_NOT_ELIGIBLE" }
  | { code: "NOBODY_ELIGIBLE"; isAmongNamed: boolean; excludesActor: boolean }
  | { code: "TOO_FEW_ELIGIBLE"; isAmongNamed: boolean; quorum: number; eligible: number };

export function whyBlocked(
  people: readonly Person[],
  request: Audience,
  approvedBy: readonly string[],
  failures: readonly string[],
): Blocked | null {
  const possible = [...approvedBy, ...awaited(people, request, approvedBy, failures)];
  if (!request.terms || isQuorum(possible, request)) return null;
  const { quorum, actorApproval } = request.terms;
  if (actorApproval === "must" && !possible.includes(request.actor)) return { code: "ACTOR_NOT_ELIGIBLE" };
  const isAmongNamed = request.approvers !== null;
  if (possible.length > 0) return { code: "TOO_FEW_ELIGIBLE", isAmongNamed, quorum, eligible: possible.length };
  const excludesActor = actorApproval === "never" && people.some(({ email }) => email === request.actor);
  return { code: "NOBODY_ELIGIBLE", isAmongNamed, excludesActor };
}

export function describeBlocked(blocked: Blocked): string {
  if (blocked.code === "ACTOR_NOT_ELIGIBLE")
    return "The actor must approve this request, and is not an eligible approver.";
  const among = blocked.isAmongNamed ? " among those that the proposer named" : "";
  if (blocked.code === "NOBODY_ELIGIBLE")
    return `Nobody${among}${blocked.excludesActor ? " other than the actor" : ""} is eligible to approve this request.`;
  const { quorum, eligible } = blocked;
  return `This request needs ${quorum} approvers, and only ${eligible}${among} ${eligible === 1 ? "is" : "are"} eligible.`;
}
