import { Refusal } from "@counterfoil/core/refusal";
import { RateLimiterMemory } from "rate-limiter-flexible";

/** Counts an attempt, or throws. The result takes it back, for one that has succeeded. */
export type AttemptLimit = (ip: string, email: string) => Promise<() => Promise<void>>;

/**
 * Limits attempts on an account in 15 minutes, per replica. One counts before it is checked, so a
 * burst gains nothing. The tightest limit is on one address trying one account, so that one
 * guesser cannot lock the account's owner out.
 */
export function createAttemptLimit(
  what: string,
  allowed: { perPair: number; perIp: number; perAccount: number },
): AttemptLimit {
  const limiter = (points: number): RateLimiterMemory => new RateLimiterMemory({ points, duration: 15 * 60 });
  const [perPair, perIp, perAccount] = [limiter(allowed.perPair), limiter(allowed.perIp), limiter(allowed.perAccount)];

  return async (ip, email) => {
    const counters = [
      [perIp, ip],
      [perPair, `${ip} ${email}`],
      [perAccount, email],
    ] as const;
    for (const [counter, name] of counters) {
      const { consumedPoints, msBeforeNext } = await counter.penalty(name);
      if (consumedPoints <= counter.points) continue;
      const retryAfterSeconds = Math.ceil(msBeforeNext / 1000);
      throw new Refusal(
        "LIMIT_EXCEEDED",
        `Too many ${what}. Try again in ${Math.ceil(retryAfterSeconds / 60)} minutes.`,
        { retryAfterSeconds },
      );
    }
    return async () => {
      for (const [counter, name] of counters) await counter.reward(name);
    };
  };
}
