import { setTimeout as sleep } from "node:timers/promises";
import { type Attempt, MAIL, requestUrl } from "@counterfoil/core/notifications";
import { latestNote } from "@counterfoil/db/audit";
import {
  announceMailer,
  type Job,
  loadParcel,
  Outbox,
  pruneDeliveries,
  recipientsOf,
  WINDOW,
} from "@counterfoil/db/notifications";
import { createKeyedLimiter, describeFault } from "@counterfoil/db/postgres";
import type { FastifyBaseLogger } from "fastify";
import { type NotifySetting, send } from "../services/notifications/send.ts";
import { repeat } from "./repeat.ts";

const IDLE_MS = 200;
const BUSY_MS = 20;
const UPKEEP_MS = 10_000;
/** How long tries in progress get to finish at a stop. */
const GRACE_MS = 2000;
/** Of the pool that the gate uses. None is held while a receiver answers. */
const CONNECTIONS = 2;

const skipped = (result: string): Attempt => ({ state: "skipped", result });

/**
 * Delivers what is in the outbox, until the function that it returns is called. No try waits for
 * another, and each destination has a bounded share, so a slow receiver holds up only itself.
 */
export async function startDeliveryWorker(
  setting: NotifySetting,
  log: FastifyBaseLogger,
): Promise<() => Promise<void>> {
  const { db, mail, publicUrl } = setting;
  const outbox = new Outbox(db);
  // Its queue is bounded by what has been leased.
  const lanes = createKeyedLimiter(CONNECTIONS, { queue: Number.POSITIVE_INFINITY });
  const query = <Result>(work: () => Promise<Result>): Promise<Result> => lanes("database", work);
  const inProgress = new Map<Promise<unknown>, { lane: string; cancel: AbortController }>();

  async function deliver(job: Job, cancel: AbortController): Promise<void> {
    const settle = (attempt: Attempt): Promise<void> => query(() => outbox.settle(job, attempt));
    const parcel = await query(() => loadParcel(db, job.data));
    if (!parcel) return settle(skipped("It was pruned."));
    const { delivery, destination, subject } = parcel;
    const { tenant, messageId: id, type, at, requestId, receiptId, recipient } = delivery;
    if (delivery.destinationId === MAIL) {
      if (!recipient) return query(() => outbox.fanOut(job, delivery));
      if ((await query(() => recipientsOf(db, delivery))).length === 0)
        return settle(skipped("The request no longer waits for this person, or they have turned mail off."));
    }
    const target = recipient ?? destination;
    if (!target) return settle(skipped("The destination was removed."));

    const about =
      requestId && subject
        ? { url: requestUrl(publicUrl, tenant, requestId), request: { requestId, receiptId, ...subject } }
        : { url: publicUrl };
    const checkpoint = type === "log.checkpoint" ? (await query(() => latestNote(db, tenant)))?.note : undefined;
    return settle(await send(setting, target, { id, type, at, tenant, checkpoint, ...about }, cancel));
  }

  function begin(job: Job): void {
    const lane = `${job.data.tenant} ${job.data.destinationId}`;
    const cancel = new AbortController();
    // The outbox paces first tries. Retries can all fall due together, as after an outage.
    const isCrowded =
      job.retryCount > 0 && [...inProgress.values()].filter((other) => other.lane === lane).length >= WINDOW;
    const work = (isCrowded ? query(() => outbox.putBack(job)) : deliver(job, cancel))
      // Its lease runs out, and then it is tried again.
      .catch((error: unknown) => log.error({ fault: describeFault(error) }, "a delivery failed"))
      .finally(() => inProgress.delete(work));
    inProgress.set(work, { lane: isCrowded ? "" : lane, cancel });
  }

  let lastLeaseMs = 0;
  async function step(): Promise<{ pauseMs: number }> {
    // In line behind the work that has been leased, so that no more is taken than can be done.
    const jobs = await query(async () => {
      await outbox.relay();
      return [...(await outbox.lease("http")), ...(mail ? await outbox.lease("mail") : [])];
    });
    jobs.forEach(begin);
    if (jobs.length > 0) lastLeaseMs = performance.now();
    return { pauseMs: performance.now() - lastLeaseMs < IDLE_MS ? BUSY_MS : IDLE_MS };
  }

  async function upkeep(): Promise<{ pauseMs: number }> {
    await announceMailer(db, mail?.from);
    await outbox.maintain();
    await pruneDeliveries(db);
    return { pauseMs: UPKEEP_MS };
  }

  await outbox.open();
  // Before the first request can come in.
  await announceMailer(db, mail?.from);
  const loops = [repeat("delivering notifications", log, step), repeat("tidying deliveries", log, upkeep)];
  return async () => {
    await Promise.all(loops.map((stop) => stop()));
    await Promise.race([Promise.all(inProgress.keys()), sleep(GRACE_MS, undefined, { ref: false })]);
    for (const { cancel } of inProgress.values()) cancel.abort("The server stopped before the answer came.");
    await Promise.all(inProgress.keys());
  };
}
