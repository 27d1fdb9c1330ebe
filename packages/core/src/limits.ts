/** Every stated limit, in one place. `docs/api.md` lists them for users. */
export const limits = {
  argsBytes: 1024 * 1024,
  argsDepth: 64,
  /** The most JSON values in one call's input. Each takes two bytes or more, so `argsBytes` of arguments fit. */
  inputValues: 530_000,
  /** The HTTP body limit fits the largest arguments even if the client escapes every character as `\uXXXX`. */
  bodyBytes: 8 * 1024 * 1024,
  anonymousBodyBytes: 16 * 1024,
  definitionBytes: 256 * 1024,
  policyBytes: 512 * 1024,
  policyRules: 2000,
  policyGlobs: 10_000,
  nameLength: 128,
  textLength: 4000,
  listLength: 100,
  destinations: 20,
  waitMs: 25_000,
  /** A client that stops reading a response is disconnected after one to two times this long. */
  stalledReaderMs: 10_000,
} as const;

/** Limits on time to live. A policy rule may set one up to `ruleSeconds`, which becomes the default and maximum. */
export const lifetimes = {
  requestTtlSeconds: { defaultSeconds: 24 * 3600, maxSeconds: 7 * 24 * 3600, ruleSeconds: 30 * 24 * 3600 },
  receiptTtlSeconds: { defaultSeconds: 5 * 60, maxSeconds: 3600, ruleSeconds: 24 * 3600 },
} as const;

export type Lifetime = keyof typeof lifetimes;

export const keyDefaults = { callsPerMinute: 300_000, maxPending: 20_000 } as const;

/** How long after a consume its outcome may go unreported before it counts as unknown. */
export const reporting = { defaultSeconds: 15 * 60, maxSeconds: 7 * 24 * 3600 } as const;
