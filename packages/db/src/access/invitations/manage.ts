import { Refusal, sha256 } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { and, desc, eq, gt, isNull, type SQL, sql } from "drizzle-orm";
import { isMember } from "../../gate/checks/members.ts";
import { now } from "../../gate/clock.ts";
import { type Operator, record } from "../../gate/record.ts";
import { type Store, transaction } from "../../gate/store.ts";
import type { Queries } from "../../postgres/database.ts";
import { newId, newSecret } from "../../postgres/ids.ts";
import { invitations } from "../../schema/access.ts";
import { lockAccess } from "../changes/change.ts";
import { alreadyMember, type Grant } from "../people/join.ts";

const { id, tenant, email, roles, groups, invitedBy, expiresAt } = invitations;
const columns = { id, tenant, email, roles, groups, invitedBy, expiresAt };
export type Invitation = Pick<typeof invitations.$inferSelect, keyof typeof columns>;

const isOpen = and(isNull(invitations.closedAt), gt(expiresAt, now));

/** Those that can still be accepted, newest first. */
export function openInvitations(db: Queries, where: SQL): Promise<Invitation[]> {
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
  return transaction(
    store,
    async (tx) =>
      (await revokeInvitations(tx, by, eq(id, invitationId)))[0] ??
      new Refusal("NOT_FOUND", "No invitation with that id is open."),
  );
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
