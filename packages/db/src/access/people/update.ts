import { Refusal } from "@counterfoil/core";
import { type Expected, type Role, refuseStale, type User } from "@counterfoil/core/gate";
import { and, eq, sql } from "drizzle-orm";
import { findMember, type MemberRow, selectMembers } from "../../gate/checks/members.ts";
import { type Operator, record } from "../../gate/record.ts";
import type { Store } from "../../gate/store.ts";
import { invitations } from "../../schema/access.ts";
import { sessions } from "../../schema/sign-in.ts";
import { memberships } from "../../schema/tenancy.ts";
import { changeAccess } from "../changes/change.ts";
import { revokeInvitations } from "../invitations.ts";

const isAdmin = ({ active, roles }: MemberRow): boolean => active && roles.includes("admin");

/** Changes a person's roles, groups or access, in this tenant alone. What is left out stays. */
export function updateMember(
  store: Store,
  by: User | Operator,
  change: { email: string; roles?: Role[]; groups?: string[]; active?: boolean; expected?: Expected<MemberRow> },
): Promise<MemberRow> {
  const { tenant } = by;
  return changeAccess(store, by, "admin", async (tx) => {
    const before = await findMember(tx, tenant, change.email);
    const stale = refuseStale(before, change.expected);
    if (stale) return stale;
    const { roles = [...before.roles], groups = [...before.groups], active = before.active } = change;
    const after = { ...before, roles, groups, active };

    if (isAdmin(before) && !isAdmin(after)) {
      if ((await selectMembers(tx, tenant)).filter(isAdmin).length === 1) {
        return new Refusal(
          "CONFLICT",
          `${before.email} is the last admin of ${tenant}. Make someone else an admin first.`,
        );
      }
      // An admin who loses the role could otherwise regain it through an invitation that they made.
      await revokeInvitations(tx, by, eq(invitations.invitedBy, before.email));
    }
    await tx
      .update(memberships)
      .set({ roles, groups, active })
      .where(and(eq(memberships.tenant, tenant), eq(memberships.userId, before.id)));
    // On reactivation, existing sessions must not work again. A session spans tenants, so it is marked as ended in this
    // one, not deleted.
    if (active && !before.active)
      await tx
        .update(sessions)
        .set({ endedIn: sql`array_append(${sessions.endedIn}, ${tenant})` })
        .where(eq(sessions.userId, before.id));

    const detail = { id: before.id, name: before.email, roles, groups };
    if (`${roles} ${groups}` !== `${before.roles} ${before.groups}`)
      await record(tx, by, { type: "user.changed", detail });
    if (active !== before.active)
      await record(tx, by, { type: active ? "user.reactivated" : "user.deactivated", detail });
    return after;
  });
}
