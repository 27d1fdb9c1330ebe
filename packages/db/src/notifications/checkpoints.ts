import type { Queries } from "../postgres/database.ts";

const ANNOUNCE = `
  with due as (
    update counterfoil.checkpoints set announced_size = size, announced_at = now()
    where tenant in (
      select tenant from counterfoil.checkpoints
      where announced_size <> size and coalesce(announced_at < now() - interval '1 minute', true)
        and tenant in (select tenant from counterfoil.destinations where 'log.checkpoint' = any(events))
      for update skip locked)
    returning tenant, signed_at
  )
  insert into counterfoil.deliveries (tenant, destination_id, type, at)
  select tenant, id, 'log.checkpoint', signed_at from due join counterfoil.destinations using (tenant) where 'log.checkpoint' = any(events)`;

/** Queues a checkpoint for the destinations that want one: when the log has grown, and at most once a minute. */
export async function announceCheckpoints(db: Queries): Promise<void> {
  await db.$client.query(ANNOUNCE);
}
