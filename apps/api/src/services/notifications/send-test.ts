import { randomUUID } from "node:crypto";
import { Refusal } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { type Attempt, MAIL } from "@counterfoil/core/notifications";
import { findDestination, logTest, noSuchDestination } from "@counterfoil/db/notifications";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { type NotifySetting, send } from "./send.ts";

const tests = new RateLimiterMemory({ points: 20, duration: 60 });

/** Sends a test now, bypassing the queue, with no retry. A test mail goes to the caller. */
export async function sendTest(setting: NotifySetting, user: User, destinationId: string): Promise<Attempt> {
  const { store, publicUrl } = setting;
  const { tenant } = user;
  const recipient = destinationId === MAIL ? user.email : null;
  const target = recipient ?? (await findDestination(store, tenant, destinationId));
  if (!target) throw noSuchDestination();
  if ((await tests.penalty(tenant)).consumedPoints > tests.points)
    throw new Refusal("LIMIT_EXCEEDED", "Too many tests. Try again in a minute.", { retryAfterSeconds: 60 });

  const [id, at] = [randomUUID(), new Date()];
  const url = `${publicUrl}/notifications?tenant=${tenant}`;
  const { state, result } = await send(setting, target, { id, type: "test", at, tenant, url });
  const attempt: Attempt = { state: state === "delivered" ? state : "failed", result };
  await logTest(store, { tenant, messageId: id, destinationId, recipient, at, ...attempt });
  return attempt;
}
