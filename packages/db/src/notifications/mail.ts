import { awaited, type User } from "@counterfoil/core/gate";
import { MAIL } from "@counterfoil/core/notifications";
import { and, eq, gt, lt, type SQL, sql } from "drizzle-orm";
import { selectMembers } from "../gate/checks/members.ts";
import { now } from "../gate/clock.ts";
import { approvalsThatCount, byId, requestColumns } from "../gate/requests/view.ts";
import type { Queries } from "../postgres/database.ts";
import { requests } from "../schema/gate.ts";
import { deliveries, mailers } from "../schema/notifications.ts";
import { users } from "../schema/sign-in.ts";
import { memberships } from "../schema/tenancy.ts";
import type { Delivery } from "./deliveries.ts";

/** Each server calls this regularly. Mail is queued only if one that has SMTP, and so a sender, called it in the last hour. */
export async function announceMailer(db: Queries, sender: string | undefined): Promise<void> {
  const seenAt = sql`now()`;
  if (sender === undefined) await db.delete(mailers).where(lt(mailers.seenAt, sql`now() - interval '1 hour'`));
  else
    await db.insert(mailers).values({ sender, seenAt }).onConflictDoUpdate({ target: mailers.sender, set: { seenAt } });
}

function membershipOf({ tenant, id }: User): SQL {
  return and(eq(memberships.tenant, tenant), eq(memberships.userId, id)) as SQL;
}

export async function wantsMail(db: Queries, user: User): Promise<boolean> {
  return (await db.$count(memberships, and(membershipOf(user), eq(memberships.wantsMail, true)))) > 0;
}

export async function setWantsMail(db: Queries, user: User, wanted: boolean): Promise<void> {
  await db.update(memberships).set({ wantsMail: wanted }).where(membershipOf(user));
}

/** The people who could approve a mail's request now, and who want mail. If it has a recipient, only they are considered. */
export async function recipientsOf(db: Queries, { tenant, requestId, recipient }: Delivery): Promise<string[]> {
  const [request] = await db
    .select({ ...requestColumns, approvals: approvalsThatCount, failures: requests.passkeyFailures })
    .from(requests)
    .where(and(byId(tenant, requestId ?? ""), eq(requests.state, "pending"), gt(requests.expiresAt, now)));
  if (!request) return [];
  const willing = and(
    eq(memberships.active, true),
    eq(memberships.wantsMail, true),
    recipient ? eq(users.email, recipient) : undefined,
  );
  const approvedBy = request.approvals.map(({ by }) => by);
  return awaited(await selectMembers(db, tenant, willing), request, approvedBy, request.failures);
}

/** Queues a password reset mail. An account can be in several tenants, so the mail is in no tenant's log. */
export async function queueResetMail(db: Queries, recipient: string, sealed: string): Promise<void> {
  await db
    .insert(deliveries)
    .values({ tenant: "", destinationId: MAIL, type: "password.reset", at: sql`now()`, recipient, sealed });
}

/** Queues a mail for each person who has not had one about this request, so that each is retried alone. */
export async function addressMail(tx: Queries, mail: Delivery): Promise<void> {
  const { tenant, destinationId, type, at, requestId } = mail;
  const rows = (await recipientsOf(tx, mail)).map((recipient) => ({
    ...{ tenant, destinationId, type, at, requestId },
    recipient,
  }));
  if (rows.length > 0) await tx.insert(deliveries).values(rows).onConflictDoNothing();
}
