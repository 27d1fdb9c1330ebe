import { EVENT_ALIAS, load, parseEvents, YAMLException } from "js-yaml";
import { Refusal } from "../refusal.ts";
import { toLine } from "../text/visible.ts";

const QUOTE = "Put single quotes around a value that starts with *, ! or a quote.";

/**
 * Parses YAML, refusing tags and aliases. YAML reads the "!" of `when: ! (amount > 500)` as a tag and drops it, which
 * would invert the rule. Aliases let a small file expand into an enormous one.
 */
export function readYaml(source: string): unknown {
  const refuse = (line: number | undefined, problem: string, cause?: unknown): Refusal =>
    new Refusal("INVALID_INPUT", `${line === undefined ? "The policy" : `Line ${line}`}: ${problem}`, { cause });
  try {
    for (const event of parseEvents(source, {})) {
      const at = event.type === EVENT_ALIAS ? event.anchorStart : "tagStart" in event ? event.tagStart : -1;
      if (at !== -1)
        throw refuse(
          source.slice(0, at).split("\n").length,
          `YAML takes this for a tag or an alias, which a policy cannot have. ${QUOTE}`,
        );
    }
    return load(source);
  } catch (cause) {
    if (!(cause instanceof YAMLException)) throw cause;
    const line = cause.mark && cause.mark.line + 1;
    const hint = /:\s+[*!"']/.test(source.split("\n")[(line ?? 0) - 1] ?? "") ? ` ${QUOTE}` : "";
    throw refuse(line, `${toLine(cause.reason.slice(0, 200))}.${hint}`, cause);
  }
}
