/** Every stated limit, in one place. `docs/api.md` lists them for users. */
export const limits = {
  argsBytes: 1024 * 1024,
  argsDepth: 64,
  /** Room for the largest arguments even from an encoder that writes every character as `\uXXXX`. */
  bodyBytes: 8 * 1024 * 1024,
  anonymousBodyBytes: 16 * 1024,
  definitionBytes: 256 * 1024,
  nameLength: 128,
  textLength: 4000,
  listLength: 100,
  waitMs: 25_000,
} as const;

export const lifetimes = {
  request: { defaultSeconds: 24 * 3600, maxSeconds: 7 * 24 * 3600 },
  receipt: { defaultSeconds: 5 * 60, maxSeconds: 3600 },
} as const;
