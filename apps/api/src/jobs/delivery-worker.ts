import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, MAIL, requestUrl } from "@counterfoil/core/notifications";
import { latestNote } from "@counterfoil/db/audit";
import {
  announceMailer,
  fanOutMail,
  type Lease,
  leaseDeliveries,
  loadDelivery,
  pruneDeliveries,
  recipientsOf,
  settleDelivery,
} from "@counterfoil/db/notifications";
import { createKeyedLimiter, describeFault } from "@counterfoil/db/postgres";
import type { FastifyBaseLogger } from "fastify";
import { openResetLink } from "../services/notifications/reset-mail.ts";
import { type NotifySetting, send } from "../services/notifications/send.ts";
import { repeat } from "./repeat.ts";

const IDLE_MS = 200;
const BUSY_MS = 20;
const UPKEEP_MS = 10_000;
/** How long tries in progress get to finish at a stop. */
const GRACE_MS = 2000;
/** How many of the pool's connections the worker uses. None is held while a receiver answers. */
const CONNECTIONS = 2;

const skipped = (result: string): Attempt => ({ state: "skipped", result });

/**
 * Delivers notifications until the function that it returns is called. Tries run in parallel, a bounded number for each
 * destination, so a slow receiver delays only its own.
 */
export async function startDeliveryWorker(
  setting: NotifySetting,
  log: FastifyBaseLogger,
): Promise<() => Promise<void>> {
  const { store, mail, publicUrl } = setting;
  // Its queue is bounded by what has been leased.
  const limit = createKeyedLimiter(CONNECTIONS, { queue: Number.POSITIVE_INFINITY });
  const query = <Result>(work: () => Promise<Result>): Promise<Result> => limit("database", work);
  const inProgress = new Map<Promise<unknown>, AbortController>();

  async function deliver(key: Lease, cancel: AbortController): Promise<void> {
    const settle = (attempt: Attempt): Promise<void> => query(() => settleDelivery(store, key, attempt));
    const loaded = await query(() => loadDelivery(store, key));
    if (!loaded) return;
    const { delivery, destination, subject } = loaded;
    const { tenant, messageId: id, type, at, requestId, receiptId, recipient } = delivery;
    if (type === "password.reset") {
      const url = await openResetLink(setting.secret, delivery);
      if (!url || !recipient) return settle(skipped("The link no longer works."));
      return settle(await send(setting, recipient, { id, type, at, tenant, url }, cancel));
    }
    if (delivery.destinationId === MAIL) {
      if (!recipient) return query(() => fanOutMail(store, delivery));
      if ((await query(() => recipientsOf(store, delivery))).length === 0)
        return settle(skipped("The request no longer waits for this person, or they have turned mail off."));
    }
    const target = recipient ?? destination;
    if (!target) return settle(skipped("The destination was removed."));

    const about =
      requestId && subject
        ? { url: requestUrl(publicUrl, tenant, requestId), request: { requestId, receiptId, ...subject } }
        : { url: publicUrl };
    const checkpoint = type === "log.checkpoint" ? (await query(() => latestNote(store, tenant)))?.note : undefined;
    return settle(await send(setting, target, { id, type, at, tenant, checkpoint, ...about }, cancel));
  }

  function begin(key: Lease): void {
    const cancel = new AbortController();
    const work = deliver(key, cancel)
      // It is tried again when its lease runs out.
      .catch((error: unknown) => log.error({ fault: describeFault(error) }, "a delivery failed"))
      .finally(() => inProgress.delete(work));
    inProgress.set(work, cancel);
  }

  let lastLeaseMs = 0;
  function step(): Promise<{ pauseMs: number }> {
    // This queues behind the deliveries that are leased already, so that no more are taken than can be handled.
    return query(async () => {
      const started = performance.now();
      const leased = await leaseDeliveries(store, mail !== undefined);
      leased.forEach(begin);
      const now = performance.now();
      if (leased.length > 0) lastLeaseMs = now;
      // With thousands of failing destinations, leasing is slow. Pausing for twice as long keeps the database free.
      return {
        pauseMs: Math.max(now - lastLeaseMs < IDLE_MS ? BUSY_MS : IDLE_MS, Math.min(2 * (now - started), 1000)),
      };
    });
  }

  async function upkeep(): Promise<{ pauseMs: number }> {
    await announceMailer(store, mail?.from);
    await pruneDeliveries(store);
    return { pauseMs: UPKEEP_MS };
  }

  // Mail is queued only while some server has announced that it can send it, so do that before any request comes in.
  await announceMailer(store, mail?.from);
  const loops = [repeat("delivering notifications", log, step), repeat("tidying deliveries", log, upkeep)];
  return async () => {
    await Promise.all(loops.map((stop) => stop()));
    await Promise.race([Promise.all(inProgress.keys()), sleep(GRACE_MS, undefined, { ref: false })]);
    for (const cancel of inProgress.values()) cancel.abort("The server stopped before the answer came.");
    await Promise.all(inProgress.keys());
  };
}
