/**
 * On a resume, the AI SDK parses a call's input again, and refuses the call if that differs from the stored input, as a
 * Date does from its ISO text. It then hands the tool the stored input. So with `pause` the AI SDK is shown only the
 * text, and the Dates are put back here.
 */
import { sha256 } from "@counterfoil/core";
import { canonicalJson, type Json, type Path } from "@counterfoil/core/json";
import { restoreDates, snapshot } from "../snapshot.ts";

/** A call starts within its step, and is parsed again before a resume. */
const KEPT_MS = 3_600_000;

/** One tool's Dates. */
export class DatesAsText {
  /** Where the Dates were, by the digest of the arguments as text. */
  readonly #paths = new Map<string, { dates: Path[]; timer: NodeJS.Timeout }>();

  hide(parsed: unknown): unknown {
    const dates: Path[] = [];
    let copy: Json;
    try {
      copy = snapshot(parsed, ["args"], dates);
    } catch {
      // The call meets this error again, and reports it.
      return parsed;
    }
    if (dates.length === 0) return parsed;
    const digest = sha256(canonicalJson(copy));
    clearTimeout(this.#paths.get(digest)?.timer);
    this.#paths.set(digest, { dates, timer: setTimeout(() => this.#paths.delete(digest), KEPT_MS).unref() });
    return copy;
  }

  restore(input: unknown): unknown {
    if (this.#paths.size === 0) return input;
    const { dates } = this.#paths.get(sha256(canonicalJson(input as Json))) ?? {};
    return dates ? restoreDates(structuredClone(input) as object, dates) : input;
  }
}
