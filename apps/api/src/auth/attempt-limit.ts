import { Refusal } from "@counterfoil/core";
import { RateLimiterMemory } from "rate-limiter-flexible";

export const WINDOW_SECONDS = 15 * 60;

/** Counts an attempt, or throws if over the limit. Returns a function that uncounts it, to call on success. */
export type AttemptLimit = (
  ip: string,
  account: string,
  options?: { skipIpLimit: boolean },
) => Promise<() => Promise<void>>;

/**
 * Limits attempts on an account in 15 minutes, on each server. An attempt is counted before its password is checked, so
 * parallel guesses gain nothing. The tightest limit is on one IP address trying one account, so that a guesser cannot
 * lock the owner out.
 */
export function createAttemptLimit(
  what: string,
  allowed: { perPair: number; perIp: number; perAccount: number },
): AttemptLimit {
  const limiter = (points: number): RateLimiterMemory => new RateLimiterMemory({ points, duration: WINDOW_SECONDS });
  const [perPair, perIp, perAccount] = [limiter(allowed.perPair), limiter(allowed.perIp), limiter(allowed.perAccount)];

  return async (ip, account, options) => {
    const counted: [RateLimiterMemory, string][] = [];
    const takeBack = async (): Promise<void> => {
      for (const [counter, name] of counted) await counter.reward(name);
    };
    const count = async (counter: RateLimiterMemory, name: string): Promise<void> => {
      counted.push([counter, name]);
      const { consumedPoints, msBeforeNext } = await counter.penalty(name);
      if (consumedPoints <= counter.points) return;
      await takeBack();
      const retryAfterSeconds = Math.ceil(msBeforeNext / 1000);
      throw new Refusal(
        "LIMIT_EXCEEDED",
        `Too many ${what}. Try again in ${Math.ceil(retryAfterSeconds / 60)} minutes.`,
        { retryAfterSeconds },
      );
    };
    if (!options?.skipIpLimit) await count(perIp, ip);
    await count(perPair, `${ip} ${account}`);
    await count(perAccount, account);
    return takeBack;
  };
}
