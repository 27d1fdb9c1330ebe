import { withholdCredentials } from "@counterfoil/core/text";
import { InsufficientScopeError, SdkHttpError } from "@modelcontextprotocol/client";
import { messageOf } from "../errors.ts";

/** What became of a request that got no answer. After `session lost` it was not taken either, and may be sent again. */
type Fate = "not taken" | "session lost" | "maybe taken";

/** A request to the upstream ended without an answer. The message says why, as a clause about the upstream. */
export class NoAnswer extends Error {
  readonly fate: Fate;

  constructor(fate: Fate, why: string) {
    super(why);
    this.fate = fate;
  }
}

const WORDS_LENGTH = 500;
/** With these statuses, a server turns a request away before any tool sees it. A 400, a 404 or a 5xx proves nothing. */
const TURNED_AWAY = [307, 308, 405, 406, 407, 413, 415, 429];
const BEFORE_CONNECTING =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ERR_TLS_CERT_ALTNAME_INVALID)$|CERT/;

/** The error's status, if it could mean a lost session. The specification answers an unknown session with 404, and many servers with 400. */
export function sessionStatusOf(error: unknown): number | undefined {
  if (!(error instanceof SdkHttpError)) return undefined;
  const { status, message } = error;
  return status === 404 || (status === 400 && /session|not initialized/i.test(message)) ? status : undefined;
}

/** Judges an error from a wire's `send`. Anything that does not prove the contrary counts as `maybe taken`. */
export function toNoAnswer(error: unknown, secrets: readonly string[]): NoAnswer {
  if (error instanceof NoAnswer) return error;
  const whole = messageOf(error).replace("Error POSTing to endpoint: ", "");
  const words = withholdCredentials(whole.slice(0, 40 * WORDS_LENGTH), secrets).slice(0, WORDS_LENGTH);
  const status = error instanceof InsufficientScopeError ? 403 : error instanceof SdkHttpError && error.status;
  if (status === 401 || status === 403)
    return new NoAnswer("not taken", `it refused the gateway's credential with HTTP ${status}. Check --header`);
  if (status)
    return new NoAnswer(
      TURNED_AWAY.includes(status) ? "not taken" : "maybe taken",
      `it answered HTTP ${status}: ${words}`,
    );
  const { code = "" } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
  if (BEFORE_CONNECTING.test(code)) return new NoAnswer("not taken", `it could not be reached (${code})`);
  return new NoAnswer("maybe taken", code ? `${words} (${code})` : words);
}
