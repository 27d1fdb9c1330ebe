/** Lays out text that mixes directions, so that prose reads as written and a stray letter reorders nothing. */
import { lengthOf, type MarkedPiece } from "./marked.ts";

export type Direction = "ltr" | "rtl";

/** A phrase to draw in isolation, because it runs against the direction of its text. */
export interface Phrase {
  kind: "phrase";
  pieces: MarkedPiece[];
}

const RTL = String.raw`[[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]&&[\p{L}\p{M}]]`;
const LTR = String.raw`[\p{L}--${RTL}]`;
const ANY_RTL = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const WORDS = new RegExp(String.raw`(?<!\S)[^\p{L}\s\/\\]{0,3}(?:(${RTL}{2})|${LTR})`, "gv");

const LINE_STARTS_LTR = new RegExp(String.raw`^[^\p{L}\n]{0,80}${LTR}`, "mv");

/** Right to left only for prose: most of its words are, and no line starts otherwise, as a command or code would. */
export function directionOf(text: string): Direction {
  if (!ANY_RTL.test(text) || LINE_STARTS_LTR.test(text)) return "ltr";
  const words = [...text.matchAll(WORDS)];
  const count = words.filter(([, rightToLeft]) => rightToLeft).length;
  const isPath = !/\s/.test(text) && /[/\\@_]/.test(text);
  return count > 0 && 2 * count >= words.length && !isPath ? "rtl" : "ltr";
}

const NUMBER = String.raw`[\p{Nd}][\p{Nd}.,٫٬:\/\-]{0,30}(?<=\p{Nd})%?`;
const WORD = String.raw`${RTL}[${RTL}\u200c\u200d]{0,200}`;
const GAP = String.raw`[،؛؟,.:]?[\p{Zs}\u200f]{1,2}`;
const PHRASES: Record<Direction, RegExp> = {
  // Right-to-left words, with at most one number after each. A number joins only a real word, and two are needed.
  ltr: new RegExp(
    String.raw`(?=${RTL}{2})${WORD}(?:(?:${GAP}${NUMBER})?${GAP}${WORD}){1,200}(?:(?<=${RTL}{2})${GAP}${NUMBER}(?!\s\p{Nd}))?|${WORD}|[\u0660-\u0669]{1,200}`,
    "gv",
  ),
  // Latin words, paths and addresses, with the numbers and signs that belong to them, and dates, card and phone numbers.
  rtl: new RegExp(
    String.raw`(?:[\/.~\-]{1,3}|\d{1,20})?${LTR}(?:[^${RTL}\n]{0,2000}${LTR})?(?:[!-~]{0,200}[\w\/])?(?: \d{1,20}){0,20}|\+?\d{1,20}(?:(?:-\d{1,20}){2,9}|(?: \d{1,20}){1,20})`,
    "gv",
  ),
};

/** Groups the pieces of `text` that belong to a phrase of the other direction. */
export function toPhrases(text: string, pieces: MarkedPiece[], direction: Direction): (MarkedPiece | Phrase)[] {
  if (!ANY_RTL.test(text)) return pieces;
  const edges = [...text.matchAll(PHRASES[direction])].flatMap(({ 0: phrase, index }) => [
    index,
    index + phrase.length,
  ]);
  const grouped: (MarkedPiece | Phrase)[] = [];
  let [at, passed] = [0, 0];
  let phrase: Phrase | undefined;
  const add = (piece: MarkedPiece): void => {
    // A host's punycode stays with the host.
    for (; piece.kind !== "punycode" && at >= (edges[passed] ?? Number.POSITIVE_INFINITY); passed++) {
      phrase = passed % 2 === 0 ? { kind: "phrase", pieces: [] } : undefined;
      if (phrase) grouped.push(phrase);
    }
    (phrase?.pieces ?? grouped).push(piece);
    at += lengthOf(piece);
  };
  for (const piece of pieces) {
    if (piece.kind !== "text") add(piece);
    else {
      const end = at + piece.text.length;
      for (let edge = passed; at < end; edge++) {
        const next = Math.min(end, edges[edge] ?? end);
        if (next > at) add({ kind: "text", text: text.slice(at, next) });
      }
    }
  }
  return grouped;
}
