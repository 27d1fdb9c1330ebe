import type { Refusal } from "@counterfoil/core";
import type { Key } from "@counterfoil/core/gate";
import { recordRefusedConsume, requireLiveKey } from "@counterfoil/db/gate";
import { refusalIn } from "@counterfoil/db/postgres";
import { dbOf } from "../services/pool-shares.ts";
import type { Services } from "../services/services.ts";

type Metered = Pick<Services, "db" | "meter">;

export const isConsume = (path: string): boolean => path === "receipts.consume" || path === "receipts.ticket";

/** Whether a key's consume was refused because the key is dead or past its rate. */
export const isBar = ({ reason, retryAfterSeconds }: Refusal): boolean =>
  reason === "UNAUTHENTICATED" || retryAfterSeconds !== undefined;

/** Asks the database whether a key is live. If it is not, its next calls are refused without asking. */
export async function confirmLive({ db, meter }: Metered, key: Key, procedure: string): Promise<void> {
  try {
    await requireLiveKey(dbOf(db, key, procedure), key);
  } catch (error) {
    if (refusalIn(error)?.reason === "UNAUTHENTICATED") meter.noteDead(key.id);
    throw error;
  }
}

/** Records a consume that was answered with an error: by itself, or as part of a count if the key is dead or past its rate. */
export async function noteRefusedConsume(
  { db, meter }: Metered,
  key: Key,
  refusal: Refusal,
  readInput?: () => Promise<unknown>,
): Promise<void> {
  const { reason } = refusal;
  if (isBar(refusal) && meter.countRefusedConsume(key, reason)) return;
  // Input past a limit is not worth parsing for the sake of its receipt's timeline.
  const input = reason === "LIMIT_EXCEEDED" ? null : await readInput?.().catch(() => null);
  const named = (input as { receiptId?: unknown } | null | undefined)?.receiptId;
  await recordRefusedConsume(dbOf(db, key, "receipts.consume"), key, reason, named);
}
