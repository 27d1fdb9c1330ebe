import type { Key } from "@counterfoil/core/gate";
import { LRUCache } from "lru-cache";
import { type Database, perDatabase } from "../../postgres/database.ts";
import { createKeyedLimiter } from "../../postgres/keyed-limiter.ts";

const RECOUNT_MS = 1000;

interface Room {
  /** How many more may be proposed here before the pending ones are counted again. */
  left: number;
  inFlight: number;
  countedAtMs: number;
}

const roomsOf = perDatabase(() => new LRUCache<string, Room>({ max: 10_000 }));
const inTurn = createKeyedLimiter(1);

/**
 * Runs `propose`, telling it whether the key may have one more pending request. A counter in the
 * database would be a hot row, and a count on each call would grow with the backlog. So each server
 * counts once a second, or when the room that it saw is used up.
 */
export async function withRoom<Result>(
  db: Database,
  key: Key,
  propose: (hasRoom: boolean) => Promise<Result>,
): Promise<Result> {
  const room = roomsOf(db).get(key.id) ?? { left: 0, inFlight: 0, countedAtMs: 0 };
  roomsOf(db).set(key.id, room);
  const take = (): boolean => {
    if (room.left <= 0 || performance.now() - room.countedAtMs > RECOUNT_MS) return false;
    room.left--;
    room.inFlight++;
    return true;
  };
  const recount = async (): Promise<boolean> => {
    const { inFlight } = room;
    const { rows } = await db.$client.query<{ count: number }>(
      "select count(*)::int from counterfoil.requests where key_id = $1 and state = 'pending'",
      [key.id],
    );
    room.left = key.maxPending - (rows[0]?.count ?? 0) - inFlight;
    room.countedAtMs = performance.now();
    return take();
  };

  const hasRoom = take() || (await inTurn(key.id, async () => take() || recount()));
  return propose(hasRoom).finally(() => hasRoom && room.inFlight--);
}
