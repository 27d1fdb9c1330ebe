import { quote } from "@counterfoil/core/text";

/** These stay clear of the low codes that commands use. The last three mean the same as in env(1). */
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
export class Refusal extends Error {
  readonly exitCode: number;

  constructor(kind: keyof typeof exitCodes, message: string) {
    super(message);
    this.exitCode = exitCodes[kind];
  }
}

/** Node reads bytes that are not UTF-8 as U+FFFD, and would show and pass on something other than what was given. */
export function requireUtf8(text: string, what: string = quote(text)): string {
  if (text.includes("\ufffd"))
    throw new Refusal("input", `${what} is not UTF-8, or holds U+FFFD, so it cannot be shown exactly.`);
  return text;
}
