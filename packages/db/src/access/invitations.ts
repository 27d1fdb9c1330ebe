import { Refusal, sha256 } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { and, desc, eq, gt, isNull, type SQL, sql } from "drizzle-orm";
import { isMember } from "../gate/checks/members.ts";
import { now } from "../gate/clock.ts";
import { type Operator, record } from "../gate/record.ts";
import { type Store, transaction } from "../gate/store.ts";
import type { Queries } from "../postgres/database.ts";
import { newId, newSecret } from "../postgres/ids.ts";
import { invitations } from "../schema/access.ts";
import { applyAccessChange, lockAccess } from "./changes/change.ts";
import { type Account, addAccount } from "./people/accounts.ts";
import { addMembership, alreadyMember, type Grant } from "./people/join.ts";

const { id, tenant, email, roles, groups, invitedBy, expiresAt } = invitations;
const columns = { id, tenant, email, roles, groups, invitedBy, expiresAt };
export type Invitation = Pick<typeof invitations.$inferSelect, keyof typeof columns>;

const isOpen = and(isNull(invitations.closedAt), gt(expiresAt, now));

/** Those that can still be accepted, newest first. */
function openInvitations(db: Queries, where: SQL): Promise<Invitation[]> {
  return db.select(columns).from(invitations).where(and(where, isOpen)).orderBy(desc(id));
}

export function listInvitations(db: Queries, slug: string): Promise<Invitation[]> {
  return openInvitations(db, eq(tenant, slug));
}

export async function isInvited(db: Queries, address: string, to?: string): Promise<boolean> {
  return (await openInvitations(db, eq(email, address))).some(
    (invitation) => invitation.tenant === (to ?? invitation.tenant),
  );
}

export async function revokeInvitations(tx: Queries, by: User | Operator, where: SQL): Promise<Invitation[]> {
  const revoked = await tx
    .update(invitations)
    .set({ closedAt: now })
    .where(and(eq(tenant, by.tenant), where, isOpen))
    .returning(columns);
  await record(
    tx,
    by,
    revoked.map((one) => ({ type: "invitation.revoked" as const, detail: { id: one.id, name: one.email } })),
  );
  return revoked;
}

export function revokeInvitation(store: Store, by: User, invitationId: string): Promise<Invitation> {
  return transaction(store, async (tx) => {
    const [revoked] = await revokeInvitations(tx, by, eq(id, invitationId));
    if (revoked) return revoked;
    const [closed] = await tx
      .select({ email })
      .from(invitations)
      .where(and(eq(tenant, by.tenant), eq(id, invitationId)));
    return closed && (await isMember(tx, by.tenant, closed.email))
      ? new Refusal("CONFLICT", `${closed.email} has already joined. To take their access away, deactivate them.`)
      : new Refusal(
          "NOT_FOUND",
          "No invitation with that id is open. It may have expired, or been withdrawn or replaced.",
        );
  });
}

/** The result holds the only copy of the link. An earlier invitation to the same address ends. */
export function invite(
  store: Store,
  by: User | Operator,
  publicUrl: string,
  wanted: Required<Grant> & { email: string },
): Promise<Invitation & { url: string }> {
  const token = newSecret();
  return transaction(store, async (tx) => {
    // The lock stops an admin who is being removed from creating an invitation at the same moment.
    await lockAccess(tx, by, "admin");
    if (await isMember(tx, by.tenant, wanted.email)) return alreadyMember(wanted.email, by.tenant);
    await revokeInvitations(tx, by, eq(email, wanted.email));
    const [row] = await tx
      .insert(invitations)
      .values({
        ...wanted,
        tenant: by.tenant,
        id: newId("inv"),
        tokenDigest: sha256(token),
        invitedBy: by.kind === "user" ? by.email : null,
        createdAt: now,
        expiresAt: sql`${now} + interval '7 days'`,
      })
      .returning(columns);
    const created = row as Invitation;
    await record(tx, by, {
      type: "invitation.created",
      detail: { id: created.id, name: created.email, roles: created.roles, groups: created.groups },
    });
    return { ...created, url: `${publicUrl}/invitation#token=${token}` };
  });
}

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
