import type { User } from "@counterfoil/core/gate";
import type { Queries } from "../../postgres/database.ts";
import { functionCall } from "../../postgres/pool.ts";

/** A person's roles and groups in one tenant. `needsSignIn` means that they were reactivated there after this session began. */
export type Membership = Pick<User, "tenant" | "roles" | "groups"> & { needsSignIn: boolean };

const READ = `select session_id as id, ends_at as "endsAt", tenants from counterfoil.read_sessions($1)`;

async function readAll(db: Queries, ids: string[]): Promise<(Membership[] | undefined)[]> {
  const { rows } = await db.$client.query<{ id: string; endsAt: Date; tenants: Membership[] }>(functionCall(READ), [
    [...new Set(ids)],
  ]);
  // Expiry is judged by this server's clock, because better-auth set it by that clock.
  return ids.map((id) => rows.find((row) => row.id === id && row.endsAt.getTime() > Date.now())?.tenants);
}

/** Where a session's person is an active member now, or undefined if the session is over. */
export function membershipsOfSession(db: Queries, sessionId: string): Promise<Membership[] | undefined> {
  return db.batch(readAll, sessionId, "sessions");
}
