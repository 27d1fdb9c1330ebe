import type { Refusal } from "@counterfoil/core";
import type { Key } from "@counterfoil/core/gate";
import { recordRefusedConsume, requireLiveKey } from "@counterfoil/db/gate";
import { refusalIn } from "@counterfoil/db/postgres";
import { storeFor } from "../services/pool-shares.ts";
import type { Services } from "../services/services.ts";

type Metered = Pick<Services, "store" | "meter">;

export const isConsume = (path: string): boolean => path === "receipts.consume" || path === "receipts.ticket";

export const isDeadOrOverLimit = ({ reason, retryAfterSeconds }: Refusal): boolean =>
  reason === "UNAUTHENTICATED" || retryAfterSeconds !== undefined;

/** Asks the database whether a key is live. If it is not, its next calls are refused without asking. */
export async function confirmLive({ store, meter }: Metered, key: Key, procedure: string): Promise<void> {
  try {
    await requireLiveKey(storeFor(store, key, procedure), key);
  } catch (error) {
    if (refusalIn(error)?.reason === "UNAUTHENTICATED") meter.noteDead(key.id);
    throw error;
  }
}

/** Records a consume that was answered with an error: by itself, or as part of a count if the key is dead or past its rate. */
export async function noteRefusedConsume(
  { store, meter }: Metered,
  key: Key,
  refusal: Refusal,
  readInput?: () => unknown,
): Promise<void> {
  const { reason } = refusal;
  if (isDeadOrOverLimit(refusal) && meter.countRefusedConsume(key, reason)) return;
  // Input past a limit is not worth parsing just to find the receipt that it names.
  const input = reason === "LIMIT_EXCEEDED" ? null : await readInput?.();
  const named = (input as { receiptId?: unknown } | null | undefined)?.receiptId;
  await recordRefusedConsume(storeFor(store, key, "receipts.consume"), key, reason, named);
}
