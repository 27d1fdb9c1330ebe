import { RateLimiterMemory } from "rate-limiter-flexible";

/** Either the seconds to wait, or a way to take the attempt back once it has succeeded. */
export type SignInAttempt = { waitSeconds: number } | { succeeded(): Promise<void> };

/**
 * Limits failed sign-ins, per replica. An attempt counts before its password is checked, so a
 * burst gains nothing. The tightest limit is on one address trying one account, so that one
 * guesser cannot lock the account's owner out.
 */
export function createSignInLimit(): (ip: string, email: string) => Promise<SignInAttempt> {
  const limiter = (points: number): RateLimiterMemory => new RateLimiterMemory({ points, duration: 15 * 60 });
  const [perPair, perIp, perAccount] = [limiter(10), limiter(50), limiter(100)];

  return async (ip, email) => {
    const counters = [
      [perIp, ip],
      [perPair, `${ip} ${email}`],
      [perAccount, email],
    ] as const;
    for (const [counter, name] of counters) {
      const { consumedPoints, msBeforeNext } = await counter.penalty(name);
      if (consumedPoints > counter.points) return { waitSeconds: Math.ceil(msBeforeNext / 1000) };
    }
    return {
      async succeeded() {
        for (const [counter, name] of counters) await counter.reward(name);
      },
    };
  };
}
