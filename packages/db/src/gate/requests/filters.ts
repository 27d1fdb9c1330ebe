/** Which requests a person sees in a list. One request is judged by core itself, with `refuseReader` or `awaited`. */
import { eligibleRelations, MAX_PASSKEY_FAILURES, type User } from "@counterfoil/core/gate";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { requests } from "../../schema/gate.ts";
import { itsDecisions, termsInForce } from "./view.ts";

/** Each `Relation` that core accepts, spelt as `concat` spells it below. */
const ELIGIBLE = eligibleRelations().map(({ actorApproval, isActor, isNamed, isInGroups, needsOne }) =>
  [actorApproval, ...[isActor, isNamed, isInGroups, needsOne].map((fact) => (fact ? "t" : "f"))].join(""),
);

/** Works out the person's `Relation` to each request, and looks it up. The rule itself is in core. */
function isEligible({ email, roles, groups }: User, terms: SQLWrapper): SQL {
  if (!roles.includes("approver")) return sql`false`;
  const { actor, approvers } = requests;
  return sql`concat(${terms} ->> 'actorApproval', ${actor} = ${email}, ${approvers} is null or ${email} = any(${approvers}),
    ${terms} -> 'groups' = 'null' or ${terms} -> 'groups' ?| ${sql.param(groups)}, ${terms} -> 'quorum' = '1') = any(${sql.param(ELIGIBLE)})`;
}

/** Whether a pending request waits for this person: they are eligible, are not locked out, and have yet to approve it. */
export function awaits(user: User): SQL {
  return sql`(${isEligible(user, requests.terms)}
    and cardinality(array_positions(${requests.passkeyFailures}, ${user.email})) < ${MAX_PASSKEY_FAILURES}
    and not exists (select from ${itsDecisions} and d.email = ${user.email} and d.voided_at is null))`;
}

/** An auditor may read any request. Any member may read their own, and an approver those that they may decide or have decided. */
export function mayRead(user: User): SQL {
  if (user.roles.includes("auditor")) return sql`true`;
  const isOwn = sql`requests.actor = ${user.email}`;
  if (!user.roles.includes("approver")) return isOwn;
  // With `offset 0`, Postgres looks the terms up once, and not at each mention.
  return sql`(${isOwn} or (select ${isEligible(user, sql`latest.terms`)} from (select ${termsInForce} as terms offset 0) latest)
    or exists (select from ${itsDecisions} and d.email = ${user.email}))`;
}
