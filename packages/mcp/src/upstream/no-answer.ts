import { SdkHttpError } from "@modelcontextprotocol/client";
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

/** With these statuses, a server turns a request away before any tool sees it. A 5xx proves nothing. */
const TURNED_AWAY = [307, 308, 405, 406, 407, 413, 415, 429];
const BEFORE_CONNECTING =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ERR_TLS_CERT_ALTNAME_INVALID)$|CERT/;

/** Judges an error from a wire's `send`. Anything that does not prove the contrary counts as `maybe taken`. */
export function toNoAnswer(error: unknown): NoAnswer {
  if (error instanceof NoAnswer) return error;
  const words = messageOf(error).replace("Error POSTing to endpoint: ", "").slice(0, 500);
  if (error instanceof SdkHttpError) {
    const { status } = error;
    if (status === 401 || status === 403)
      return new NoAnswer("not taken", `it refused the gateway's credential with HTTP ${status}. Check --header`);
    const why = `it answered HTTP ${status}: ${words}`;
    // The specification says 404, but the official SDK's examples answer an unknown session with 400.
    if (status === 404 || (status === 400 && /session.?id|not initialized/i.test(words)))
      return new NoAnswer("session lost", why);
    return new NoAnswer(TURNED_AWAY.includes(status) ? "not taken" : "maybe taken", why);
  }
  const { code = "" } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
  if (BEFORE_CONNECTING.test(code)) return new NoAnswer("not taken", `it could not be reached (${code})`);
  return new NoAnswer("maybe taken", code ? `${words} (${code})` : words);
}
