/** Every stated limit, in one place. `docs/api.md` lists them for users. */
export const limits = {
  argsBytes: 1024 * 1024,
  argsDepth: 64,
  /** In one call's input. A value takes two bytes at least, so arguments within their size never reach it. */
  inputValues: 530_000,
  /** Room for the largest arguments even from an encoder that writes every character as `\uXXXX`. */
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
  /** A reader who takes nothing of a reply for this long is dropped, by twice this at the latest. */
  stalledReaderMs: 10_000,
} as const;

/** A rule may set a lifetime up to `ruleSeconds`. That is then both the default and the maximum. */
export const lifetimes = {
  requestTtlSeconds: { defaultSeconds: 24 * 3600, maxSeconds: 7 * 24 * 3600, ruleSeconds: 30 * 24 * 3600 },
  receiptTtlSeconds: { defaultSeconds: 5 * 60, maxSeconds: 3600, ruleSeconds: 24 * 3600 },
} as const;

export type Lifetime = keyof typeof lifetimes;

/** What a key is given unless its creator says otherwise. */
export const keyDefaults = { callsPerMinute: 300_000, maxPending: 20_000 } as const;

/** How long after a consume its outcome may go unreported before it counts as unknown. */
export const reporting = { defaultSeconds: 15 * 60, maxSeconds: 7 * 24 * 3600 } as const;
