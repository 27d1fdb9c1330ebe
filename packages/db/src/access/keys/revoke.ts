import type { User } from "@counterfoil/core/gate";
import { now } from "../../gate/clock.ts";
import { type Operator, record } from "../../gate/record.ts";
import { touchTicketsAfterCommit } from "../../gate/tickets/close.ts";
import { type Database, transaction } from "../../postgres/database.ts";
import { holdAcknowledgement } from "../../recovery/acknowledge.ts";
import { keys } from "../../schema/tenancy.ts";
import { type KeyView, keyById, keyColumns, lockKey } from "./view.ts";

export function revokeKey(db: Database, by: User | Operator, id: string): Promise<KeyView> {
  return transaction(db, async (tx) => {
    touchTicketsAfterCommit(tx, by.tenant);
    const key = await lockKey(tx, by.tenant, id);
    await holdAcknowledgement(tx);
    if (key.revokedAt) return key;
    const [revoked] = await tx.update(keys).set({ revokedAt: now }).where(keyById(by.tenant, id)).returning(keyColumns);
    await record(tx, by, { type: "key.revoked", detail: { id, name: key.name } });
    return revoked as KeyView;
  });
}
