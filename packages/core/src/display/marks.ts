import { isJsonObject, type Json } from "../json/value.ts";
import { toMarkedPieces } from "../text/marked.ts";
import { characterOf } from "../text/visible.ts";

export interface MarkCounts {
  invisible: number;
  bidirectional: number;
  lookalike: number;
  /** Long runs of spaces or line breaks, which could push what follows out of sight. */
  blankRuns: number;
}

const LONG_BLANK = 25;
/** Tabs and carriage returns are shown in place, but are too common in files to count towards a warning. */
const LAYOUT = new Set(["U+0009", "U+000D"]);
const PLAIN = /^[ -~]{0,24}$/;

/** Counts the characters that could mislead a reader, in all the keys and strings of a JSON value. */
export function countMarks(value: Json): MarkCounts {
  const counts = { invisible: 0, bidirectional: 0, lookalike: 0, blankRuns: 0 };
  const visit = (part: Json, isName = false): void => {
    if (Array.isArray(part)) for (const item of part) visit(item);
    else if (isJsonObject(part)) {
      for (const [name, item] of Object.entries(part)) {
        visit(name, true);
        visit(item);
      }
    }
    if (typeof part !== "string" || PLAIN.test(part)) return;
    for (const piece of toMarkedPieces(part, isName)) {
      if (piece.kind === "lookalike") counts.lookalike++;
      else if (piece.kind === "blank") counts.blankRuns += Number(piece.text.length >= LONG_BLANK);
      else if (piece.kind === "hidden" && !LAYOUT.has(piece.codePoint))
        counts[/\p{Bidi_Control}/u.test(characterOf(piece.codePoint)) ? "bidirectional" : "invisible"] += piece.count;
    }
  };
  visit(value);
  return counts;
}
