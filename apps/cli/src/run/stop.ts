/** Apart from the low codes that commands use. The last three mean what they do for env(1). */
export const exitCodes = {
  rejected: 110,
  policy: 111,
  expired: 112,
  cancelled: 113,
  blocked: 114,
  changed: 115,
  revoked: 116,
  frozen: 117,
  denied: 118,
  key: 119,
  unavailable: 120,
  input: 125,
  cannotStart: 126,
  notFound: 127,
} as const;

/** Why the command was not started. */
export class Stop extends Error {
  readonly exitCode: number;

  constructor(kind: keyof typeof exitCodes, message: string) {
    super(message);
    this.exitCode = exitCodes[kind];
  }
}
