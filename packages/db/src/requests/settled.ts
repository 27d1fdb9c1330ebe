import type { Queries } from "../database.ts";

/** Which of these requests are no longer worth waiting for: decided, cancelled or out of time. */
export async function findSettled(db: Queries, tenant: string, ids: string[]): Promise<string[]> {
  const { rows } = await db.$client.query<{ id: string }>(
    `select id from counterfoil.requests
     where tenant = $1 and id = any($2) and (state <> 'pending' or expires_at <= (select counterfoil.clock()))`,
    [tenant, ids],
  );
  return rows.map(({ id }) => id);
}
