/** Characters that pass for others, by Unicode's confusables table (UTS #39) and by normalisation. */
import confusables from "unhomoglyph/data.json" with { type: "json" };
import { codePointOf, type Piece, toPieces } from "./visible.ts";

/** `name` says what it really is: its script, or that it is a second spelling of the same picture. */
export type MarkedPiece = Piece | { kind: "lookalike"; text: string; codePoint: string; name: string | undefined };

const NOT_ASCII = /[^\0-\x7f]/;
const ASCII_WORD_PART = /[A-Za-z0-9]/;
/** In the table, but drawn distinctly, and too common in prose to raise an alarm for. */
const DISTINCT = "ı×‘’“”„‹›ªº";

const twinsOfAscii = new Map(
  Object.entries(confusables).filter(
    ([character, twin]) => NOT_ASCII.test(character) && /^([!-~]|rn|'')$/.test(twin) && !DISTINCT.includes(character),
  ),
);

function passesForAscii(character: string): boolean {
  // An accent does not stop a Cyrillic letter from passing for its Latin twin.
  if (twinsOfAscii.has(SHARES_LETTERS.test(character) ? ([...character.normalize("NFD")][0] as string) : character))
    return true;
  // Full-width and mathematical letters, and ligatures.
  const isLetterOrDigit = /[\p{Lu}\p{Ll}\p{Nd}\p{Nl}]/u.test(character);
  return (isLetterOrDigit && !NOT_ASCII.test(character.normalize("NFKC"))) || "‐‑‒–—―".includes(character);
}

/** The first three share letters with Latin, so that a Latin letter can hide in their words too. */
const SCRIPTS = [
  ...["Cyrillic", "Greek", "Armenian", "Hebrew", "Arabic", "Thai", "Lao", "Khmer", "Myanmar", "Georgian", "Ethiopic"],
  ...["Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya", "Tamil", "Telugu", "Kannada", "Malayalam", "Sinhala"],
];
const EAST_ASIAN = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3001-\u30ff\uff01-\uff20\uff5b-\uff65]`;
const ALPHABETS = [...SCRIPTS.map((script) => String.raw`\p{sc=${script}}`), EAST_ASIAN];

/** A word of one script, with the short word before it, such as a Russian preposition; or any other character. */
const RUN = new RegExp(
  String.raw`(?=[^\0-\x7f])(?:${ALPHABETS.map((one) => String.raw`((?:(?<!\S)${one}{1,2} )?${one}(?:${one}|\p{sc=Inherited}){0,200})`).join("|")}|.)`,
  "gsu",
);
const CLUSTER = /\P{M}\p{M}{1,200}|[\u1100-\u11ff\uac00-\ud7a3][\u1100-\u11ff]{1,200}|[^\0-\x7f]/gu;
/** An accent that no ASCII letter takes in ordinary text, or one that is drawn over its own double. */
const STRAY_ACCENT = /^[\0-\x7f]\p{sc=Inherited}|([\u0300-\u036f\p{Mn}])\1/u;
const ORDINARY_DASH = /^(\s[–—]\s|\d–\d|[^\s=]—[^\s=])$/;

const SHARES_LETTERS = new RegExp(ALPHABETS.slice(0, 3).join("|"), "u");

/** Greek letters that Latin text takes as they are, as in "μs". */
const UNITS = ["μ", "Ω", "Δ"];

type Marks = Map<number, { length: number; name: string | undefined }>;

function markImpostors(text: string, marks: Marks): void {
  for (const match of text.matchAll(RUN)) {
    const { 0: run, index } = match;
    const script = match.indexOf(run, 1) - 1;
    const characters = [...run];
    const end = index + run.length;
    const touches = [index - 1, end].filter((at) => ASCII_WORD_PART.test(text[at] ?? ""));
    const isOwn = (character: string): boolean =>
      /[\p{L}\u3001\u3002]/u.test(character)
        ? !passesForAscii(character)
        : touches.length === 0 && /\p{Nd}/u.test(character);

    const isWord = script >= 0 && characters.slice(characters.indexOf(" ") + 1).some(isOwn);
    if (isWord && script > 2) continue;
    if (isWord) {
      // What could pass for a part of this word is Latin.
      const shortWord = /(?<!\S)[A-Za-z]{1,2} $/.exec(text.slice(Math.max(0, index - 4), index));
      for (const at of shortWord ? [...touches, index - shortWord[0].length] : touches) {
        if (hasTwin[script]?.has(skeleton(text[at] as string))) marks.set(at, { length: 1, name: "Latin" });
      }
    }
    const neighbours = (text[index - 1] ?? "") + (text[end] ?? "");
    const isMixed =
      SHARES_LETTERS.test(run) &&
      !UNITS.includes(run) &&
      (SHARES_LETTERS.test(neighbours) || /\p{sc=Latin}/u.test(neighbours));
    if (isWord ? isMixed : !ORDINARY_DASH.test(text.slice(Math.max(0, index - 1), end + 1))) {
      let at = index;
      for (const character of characters) {
        if (character !== " " && (passesForAscii(character) || (isMixed && character in confusables)))
          marks.set(at, { length: character.length, name: SCRIPTS[script] });
        at += character.length;
      }
    }
  }
}

const skeleton = (letter: string): string => (confusables as Record<string, string>)[letter] ?? letter;

/** For each script that shares letters with Latin, those letters. */
const hasTwin = ALPHABETS.slice(0, 3).map((alphabet) => {
  const inScript = new RegExp(alphabet, "u");
  return new Set(
    [...twinsOfAscii].flatMap(([own, twin]) => (inScript.test(own) && /^[A-Za-z]+$/.test(twin) ? twin : [])),
  );
});

function markSpellings(text: string, marks: Marks): void {
  if (!/\p{M}/u.test(text) && text === text.normalize()) return;
  for (const { 0: cluster, index } of text.matchAll(CLUSTER)) {
    const isKeycap = cluster.endsWith("\u20e3");
    if (cluster !== cluster.normalize() || (STRAY_ACCENT.test(cluster) && !isKeycap))
      marks.set(index, { length: cluster.length, name: "unusual spelling" });
  }
}

function split(text: string): MarkedPiece[] {
  const marks: Marks = new Map();
  markImpostors(text, marks);
  markSpellings(text, marks);
  const pieces: MarkedPiece[] = [];
  let shown = 0;
  for (const [at, { length, name }] of [...marks].sort(([a], [b]) => a - b)) {
    if (at < shown) continue;
    if (at > shown) pieces.push({ kind: "text", text: text.slice(shown, at) });
    shown = at + length;
    const marked = text.slice(at, shown);
    pieces.push({ kind: "lookalike", text: marked, codePoint: [...marked].map(codePointOf).join(" "), name });
  }
  if (shown < text.length) pieces.push({ kind: "text", text: text.slice(shown) });
  return pieces;
}

/**
 * `toPieces`, with look-alikes picked out too. A word that is plainly in another script is left alone.
 *
 * @example
 * toMarkedPieces("pаypal"); // text "p", look-alike U+0430 Cyrillic, text "ypal"
 */
export function toMarkedPieces(text: string): MarkedPiece[] {
  return toPieces(text).flatMap((piece) =>
    piece.kind === "text" && NOT_ASCII.test(piece.text) ? split(piece.text) : piece,
  );
}
