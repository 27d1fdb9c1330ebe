import type { User } from "@counterfoil/core/gate";
import { now } from "../../gate/clock.ts";
import { type Operator, record } from "../../gate/record.ts";
import { type Store, transaction } from "../../gate/store.ts";
import { touchTickets } from "../../gate/tickets/close.ts";
import { keys } from "../../schema/tenancy.ts";
import { type KeyView, keyById, keyColumns, lockKey } from "./view.ts";

export function revokeKey(store: Store, by: User | Operator, id: string): Promise<KeyView> {
  return transaction(store, async (tx) => {
    tx.afterCommit = (db) => touchTickets(db, by.tenant);
    const key = await lockKey(tx, by.tenant, id);
    // Also if it is revoked already: this may be the retry of a call that was never confirmed.
    tx.takesRightsAway = true;
    if (key.revokedAt) return key;
    const [revoked] = await tx.update(keys).set({ revokedAt: now }).where(keyById(by.tenant, id)).returning(keyColumns);
    await record(tx, by, { type: "key.revoked", detail: { id, name: key.name } });
    return revoked as KeyView;
  });
}
