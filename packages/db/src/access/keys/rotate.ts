import { Refusal } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { readClock } from "../../gate/clock.ts";
import { type Operator, record } from "../../gate/record.ts";
import { type Store, transaction } from "../../gate/store.ts";
import { touchTickets } from "../../gate/tickets/close.ts";
import { keys } from "../../schema/tenancy.ts";
import { addKey } from "./create.ts";
import { type KeyView, keyById, lockKey } from "./view.ts";

const HOUR_MS = 3_600_000;

/** Issues a new secret with the same grant. The old one works for `overlapHours` more, at most. */
export function rotateKey(
  store: Store,
  by: User | Operator,
  { id, overlapHours, expiresInDays }: { id: string; overlapHours: number; expiresInDays?: number },
): Promise<KeyView & { key: string }> {
  return transaction(store, async (tx) => {
    tx.afterCommit = (db) => touchTickets(db, by.tenant);
    const old = await lockKey(tx, by.tenant, id);
    if (old.revokedAt || old.replacedBy)
      return new Refusal(
        "CONFLICT",
        `This key has been ${old.revokedAt ? "revoked" : "rotated"}. Create a new one, or rotate its successor.`,
      );
    // By default the new key gets the same lifetime as the old one had.
    const lifeDays = old.expiresAt ? (old.expiresAt.getTime() - old.createdAt.getTime()) / (24 * HOUR_MS) : undefined;
    const created = await addKey(tx, by, { ...old, expiresInDays: expiresInDays ?? lifeDays });

    const { now } = await readClock(tx, by.tenant);
    const expiresAt = new Date(
      Math.min(now.getTime() + overlapHours * HOUR_MS, old.expiresAt?.getTime() ?? Number.POSITIVE_INFINITY),
    );
    await tx.update(keys).set({ expiresAt, replacedBy: created.id }).where(keyById(by.tenant, id));
    await record(tx, by, { type: "key.rotated", detail: { id, name: old.name, expiresAt: expiresAt.toISOString() } });
    return created;
  });
}
