import { Refusal } from "@counterfoil/core";
import type { EventDetail } from "@counterfoil/core/audit";
import type { Role, User } from "@counterfoil/core/gate";
import { isMember } from "../../gate/checks/members.ts";
import { type Operator, record } from "../../gate/record.ts";
import type { Store } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { memberships } from "../../schema/tenancy.ts";
import { changeAccess } from "../changes/change.ts";
import { type Account, addAccount } from "./accounts.ts";

export interface Grant {
  roles: Role[];
  groups?: string[];
}

export function alreadyMember(email: string, tenant: string): Refusal {
  return new Refusal("CONFLICT", `${email} is already a member of ${tenant}. Change or reactivate them instead.`);
}

/** Call it with the access lock held. `by` is the person themselves, or the operator. */
export async function addMembership(
  tx: Queries,
  by: User | Operator,
  account: Account,
  { roles, groups = [] }: Grant,
  detail?: EventDetail,
): Promise<void> {
  const [added] = await tx
    .insert(memberships)
    .values({ tenant: by.tenant, userId: account.id, roles, groups })
    .onConflictDoNothing()
    .returning();
  if (!added) throw alreadyMember(account.email, by.tenant);
  await record(tx, by, {
    type: by.kind === "operator" ? "user.created" : "user.joined",
    detail: { id: account.id, name: account.email, roles, groups, ...detail },
  });
}

/** The operator adds a person: with a new account, or with one whose password they have shown. */
export function createUser(
  store: Store,
  tenant: string,
  account: Account | { email: string; passwordHash: string },
  grant: Grant,
): Promise<void> {
  const by = { kind: "operator", tenant } as const;
  return changeAccess(store, by, undefined, async (tx) =>
    addMembership(
      tx,
      by,
      "id" in account ? account : await addAccount(tx, account.email, account.passwordHash, true),
      grant,
    ),
  );
}

/** Adds a person whose verified address is in the single sign-on domain. A member who was deactivated stays so. */
export async function joinByDomain(store: Store, tenant: string, account: Account, roles: Role[]): Promise<void> {
  if (await isMember(store, tenant, account.email)) return;
  const by: User = { kind: "user", tenant, id: account.id, email: account.email, roles, groups: [] };
  await changeAccess(store, by, undefined, (tx) => addMembership(tx, by, account, { roles }, { code: "SSO_DOMAIN" }));
}
