/** A segment of untrusted text, classified so that invisible characters can be shown with a label. */
export type Piece =
  | { kind: "text"; text: string }
  /** One character that draws nothing or moves other text, repeated `count` times. */
  | { kind: "hidden"; codePoint: string; name: string | undefined; count: number }
  /** Spaces, or line breaks, that could push what follows out of sight, or are easy to miss. */
  | { kind: "blank"; text: string };

// The last four code points are drawn as blanks, but have none of these Unicode properties.
const HIDDEN = String.raw`[[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{16fe4}\u{1d159}]--[ \n]]`;
// Joiners and selectors inside a standard emoji need no label. The look-ahead skips the slow table for plain text.
// Keyboards also put one selector after a symbol that needs none.
const EMOJI = String.raw`(?=\p{Emoji}\p{Emoji_Component})(?:\p{Extended_Pictographic}\ufe0f(?!\u200d)|\p{RGI_Emoji})|\p{Extended_Pictographic}\ufe0e`;
const PIECE = new RegExp(String.raw`${EMOJI}|(${HIDDEN})|([ \n]{2,}|^[ \n]|[ \n]$)`, "gv");
const ANY_HIDDEN = new RegExp(HIDDEN, "v");

/** Line breaks and indentation as prose and code have them, which need no mark. */
const ORDINARY_BLANK = /^\n{0,3} {0,24}$/;

const NAMES: Record<string, string> = {
  "\0": "null",
  "\t": "tab",
  "\r": "carriage return",
  "\x1b": "escape",
  "\u00a0": "no-break space",
  "\u00ad": "soft hyphen",
  "\u200b": "zero-width space",
  "\u200c": "zero-width non-joiner",
  "\u200d": "zero-width joiner",
  "\u200e": "left-to-right mark",
  "\u200f": "right-to-left mark",
  "\u202f": "narrow no-break space",
  "\u202d": "left-to-right override",
  "\u202e": "right-to-left override",
  "\u3000": "ideographic space",
  "\ufeff": "byte order mark",
};

export function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

export function characterOf(codePoint: string): string {
  return String.fromCodePoint(Number.parseInt(codePoint.slice(2), 16));
}

/**
 * Splits untrusted text into what can be shown as it is and what needs a label.
 *
 * @example
 * toPieces("a\u200bb"); // text "a", hidden U+200B, text "b"
 */
export function toPieces(text: string): Piece[] {
  const pieces: Piece[] = [];
  let shown = 0;
  for (const { 1: hidden, 2: blank, index } of text.matchAll(PIECE)) {
    const marked = hidden ?? blank;
    if (marked === undefined) continue;
    const end = index + marked.length;
    if (blank && index > 0 && end < text.length && ORDINARY_BLANK.test(blank)) continue;
    if (index > shown) pieces.push({ kind: "text", text: text.slice(shown, index) });
    shown = end;

    const last = pieces.at(-1);
    const codePoint = codePointOf(marked);
    if (blank) for (const [run] of blank.matchAll(/ +|\n+/g)) pieces.push({ kind: "blank", text: run });
    else if (last?.kind === "hidden" && last.codePoint === codePoint) last.count++;
    else pieces.push({ kind: "hidden", codePoint, name: NAMES[marked], count: 1 });
  }
  if (shown < text.length) pieces.push({ kind: "text", text: text.slice(shown) });
  return pieces;
}

/** Whether `text` has a line break, or a character that would need a label. */
export function hasHidden(text: string): boolean {
  return text.includes("\n") || ANY_HIDDEN.test(text);
}

/** Escapes untrusted text as one line, such as `a<U+200B>b`, that is safe in a terminal or an error message. */
export function toLine(text: string): string {
  return piecesToLine(toPieces(text));
}

export function piecesToLine(pieces: ({ text: string } | { codePoint: string; count?: number })[]): string {
  return pieces
    .map((piece) =>
      "codePoint" in piece
        ? `<${piece.codePoint}${piece.count && piece.count > 1 ? ` x${piece.count}` : ""}>`
        : piece.text.replaceAll("\n", "<U+000A>"),
    )
    .join("");
}

/** Escapes, truncates and quotes untrusted text for an error message. */
export function quote(text: string): string {
  const short = text.length > 160 ? `${text.slice(0, 160)}…` : text;
  return `"${toLine(short).replace(/["\\]/g, "\\$&")}"`;
}
