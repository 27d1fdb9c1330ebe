/**
 * Enforces a key's `maxPending`. A counter in the database would be a hot row, and a count on each call would grow
 * with the backlog. So each server counts once a second, or when it has used up the room that it last saw.
 */
import type { Key } from "@counterfoil/core/gate";
import { LRUCache } from "lru-cache";
import type { Queries } from "../../postgres/database.ts";
import { createKeyedLimiter } from "../../postgres/keyed-limiter.ts";

const RECOUNT_MS = 1000;

interface Room {
  /** How many more may be proposed through this server before the pending ones are counted again. */
  left: number;
  inFlight: number;
  countedAtMs: number;
}

/** Runs `propose`, telling it whether the key may have one more pending request. */
export type PendingLimit = <Result>(
  db: Queries,
  key: Key,
  propose: (hasRoom: boolean) => Promise<Result>,
) => Promise<Result>;

function take(room: Room): boolean {
  if (room.left <= 0 || performance.now() - room.countedAtMs > RECOUNT_MS) return false;
  room.left--;
  room.inFlight++;
  return true;
}

async function recountAndTake(db: Queries, key: Key, room: Room): Promise<boolean> {
  const { inFlight } = room;
  const { rows } = await db.$client.query<{ count: number }>(
    "select count(*)::int from counterfoil.requests where key_id = $1 and state = 'pending'",
    [key.id],
  );
  room.left = key.maxPending - (rows[0]?.count ?? 0) - inFlight;
  room.countedAtMs = performance.now();
  return take(room);
}

export function createPendingLimit(): PendingLimit {
  const rooms = new LRUCache<string, Room>({
    max: 10_000,
    memoMethod: () => ({ left: 0, inFlight: 0, countedAtMs: 0 }),
  });
  const oneAtATime = createKeyedLimiter(1);
  return async (db, key, propose) => {
    const room = rooms.memo(key.id);
    const hasRoom = take(room) || (await oneAtATime(key.id, async () => take(room) || recountAndTake(db, key, room)));
    return propose(hasRoom).finally(() => hasRoom && room.inFlight--);
  };
}
