import { Refusal, sha256 } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { and, eq, isNull } from "drizzle-orm";
import { now } from "../../gate/clock.ts";
import { type Store, transaction } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { invitations } from "../../schema/access.ts";
import { applyAccessChange, lockAccess } from "../changes/change.ts";
import { type Account, addAccount } from "../people/accounts.ts";
import { addMembership } from "../people/join.ts";
import { type Invitation, openInvitations } from "./manage.ts";

function noLongerOpen(): Refusal {
  return new Refusal(
    "NOT_FOUND",
    "This invitation has been used, withdrawn or replaced, or is over a week old. Ask for a new one.",
  );
}

export async function findInvitation(db: Queries, token: string): Promise<Invitation> {
  const [found] = await openInvitations(db, eq(invitations.tokenDigest, sha256(token)));
  if (!found) throw noLongerOpen();
  return found;
}

/**
 * Joins a tenant. Someone who has an account must be signed in to it: the link alone, which the
 * admin also holds, neither enters an account nor adds one to a tenant.
 */
export function acceptInvitation(
  store: Store,
  invitation: Invitation,
  as: Account | { passwordHash: string },
): Promise<void> {
  const { id, tenant, email, roles, groups, invitedBy } = invitation;
  if ("email" in as && as.email !== email)
    throw new Refusal("PERMISSION_REJECTED", `This invitation is for ${email}. Sign in with that address.`);
  return transaction(store, async (tx) => {
    await lockAccess(tx, { kind: "operator", tenant });
    const [spent] = await tx
      .update(invitations)
      .set({ closedAt: now })
      .where(and(eq(invitations.tenant, tenant), eq(invitations.id, id), isNull(invitations.closedAt)))
      .returning();
    if (!spent) throw noLongerOpen();
    const account = "id" in as ? as : await addAccount(tx, email, as.passwordHash, invitedBy === null);
    const by: User = { kind: "user", tenant, id: account.id, email, roles, groups };
    await addMembership(tx, by, account, invitation, { code: "INVITATION" });
    await applyAccessChange(tx, by);
  });
}
