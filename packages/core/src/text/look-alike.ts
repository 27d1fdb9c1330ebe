/** Finds homoglyphs (characters that look like others), using Unicode's confusables (UTS #39) and normalisation. */
import confusables from "unhomoglyph/data.json" with { type: "json" };
import { codePointOf, type Piece, toPieces } from "./visible.ts";

/** For a look-alike, `name` is the label to show: its script, such as "Cyrillic", or "unusual spelling". */
export type MarkedPiece = Piece | { kind: "lookalike"; text: string; codePoint: string; name: string | undefined };

const NOT_ASCII = /[^\0-\x7f]/;
const ASCII_WORD_PART = /[A-Za-z0-9]/;
/** Unicode lists these as confusable, but they are easy to tell apart, and too common in prose to warn of. */
const DISTINCT = "ı×‘’“”„‹›ªº";

const asciiLookalikes = new Map(
  Object.entries(confusables).filter(
    ([character, twin]) => NOT_ASCII.test(character) && /^([!-~]|rn|'')$/.test(twin) && !DISTINCT.includes(character),
  ),
);

function passesForAscii(character: string): boolean {
  // Strip accents first: an accented Cyrillic letter still looks like the accented Latin one.
  if (asciiLookalikes.has(SHARES_LETTERS.test(character) ? ([...character.normalize("NFD")][0] as string) : character))
    return true;
  // Full-width and mathematical letters, and ligatures.
  const isLetterOrDigit = /[\p{Lu}\p{Ll}\p{Nd}\p{Nl}]/u.test(character);
  return (isLetterOrDigit && !NOT_ASCII.test(character.normalize("NFKC"))) || "‐‑‒–—―".includes(character);
}

/** Keep the first three first: they have letters that look Latin, and the code below finds them by index. */
const SCRIPTS = [
  ...["Cyrillic", "Greek", "Armenian", "Hebrew", "Arabic", "Thai", "Lao", "Khmer", "Myanmar", "Georgian", "Ethiopic"],
  ...["Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya", "Tamil", "Telugu", "Kannada", "Malayalam", "Sinhala"],
];
const EAST_ASIAN = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3001-\u30ff\uff01-\uff20\uff5b-\uff65]`;
const ALPHABETS = [...SCRIPTS.map((script) => String.raw`\p{sc=${script}}`), EAST_ASIAN];

/** Matches a word in one script, with any short word before it (a Russian preposition), or one other character. */
const RUN = new RegExp(
  String.raw`(?=[^\0-\x7f])(?:${ALPHABETS.map((one) => String.raw`((?:(?<!\S)${one}{1,2} )?${one}(?:${one}|\p{sc=Inherited}){0,200})`).join("|")}|.)`,
  "gsu",
);
const CLUSTER = /\P{M}\p{M}{1,200}|[\u1100-\u11ff\uac00-\ud7a3][\u1100-\u11ff]{1,200}|[^\0-\x7f]/gu;
/** Matches a combining mark on an ASCII character, or a repeated mark, which is drawn on top of itself. */
const STRAY_ACCENT = /^[\0-\x7f]\p{sc=Inherited}|([\u0300-\u036f\p{Mn}])\1/u;
const ORDINARY_DASH = /^(\s[–—]\s|\d–\d|[^\s=]—[^\s=])$/;

const SHARES_LETTERS = new RegExp(ALPHABETS.slice(0, 3).join("|"), "u");

/** Greek letters that are normal in Latin text, as in "μs". */
const UNITS = ["μ", "Ω", "Δ"];

type Marks = Map<number, { length: number; name: string | undefined }>;

function markConfusables(text: string, marks: Marks): void {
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
      // The word really is Cyrillic, Greek or Armenian, so mark adjacent Latin letters that could pass for part of it.
      const shortWord = /(?<!\S)[A-Za-z]{1,2} $/.exec(text.slice(Math.max(0, index - 4), index));
      for (const at of shortWord ? [...touches, index - shortWord[0].length] : touches) {
        if (latinLookalikes[script]?.has(skeleton(text[at] as string))) marks.set(at, { length: 1, name: "Latin" });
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

/** For each of Cyrillic, Greek and Armenian: the Latin letters that have a look-alike in that script. */
const latinLookalikes = ALPHABETS.slice(0, 3).map((alphabet) => {
  const inScript = new RegExp(alphabet, "u");
  return new Set(
    [...asciiLookalikes].flatMap(([own, twin]) => (inScript.test(own) && /^[A-Za-z]+$/.test(twin) ? twin : [])),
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
  markConfusables(text, marks);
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
 * Like `toPieces`, but also marks look-alike characters. A word that is clearly in another script is not marked.
 *
 * @example
 * toMarkedPieces("pаypal"); // text "p", look-alike U+0430 Cyrillic, text "ypal"
 */
export function toMarkedPieces(text: string): MarkedPiece[] {
  return toPieces(text).flatMap((piece) =>
    piece.kind === "text" && NOT_ASCII.test(piece.text) ? split(piece.text) : piece,
  );
}
