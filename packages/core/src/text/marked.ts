/** Decides, from its context, how each unusual character of an untrusted text is shown to a person. */
import { NOT_ASCII, scriptOf } from "./confusables.ts";
import { findHosts } from "./hosts.ts";
import { findLookalikes, toTokens, writingOf } from "./look-alike.ts";
import { characterOf, codePointOf, type Piece, toPieces } from "./visible.ts";

export type MarkedPiece =
  | Piece
  /** `name` is the label to show: its script, such as "Cyrillic", or "unusual spelling". */
  | { kind: "lookalike"; text: string; codePoint: string; name: string | undefined }
  /** Normal where it stands, such as a no-break space in French. It is shown as itself, with `note` on request. */
  | { kind: "quiet"; text: string; note: string }
  /** A direction mark in right-to-left prose. It is labelled, and never drawn, but it is no cause for alarm. */
  | { kind: "direction"; codePoint: string }
  /** Not part of the text: the ASCII form of the host name before it. */
  | { kind: "punycode"; text: string };

/** How many UTF-16 code units of the original text a piece stands for. */
export function lengthOf(piece: MarkedPiece): number {
  if (piece.kind === "punycode") return 0;
  if (piece.kind === "direction") return 1;
  return piece.kind === "hidden" ? characterOf(piece.codePoint).length * piece.count : piece.text.length;
}

const JOINING = String.raw`[\p{scx=Arabic}\p{sc=Syriac}\u0900-\u0dff]`;
const SOUTH_EAST_ASIAN = String.raw`[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
/** Invisible characters that spelling requires: joiners (UTS #39, 3.1.1.1), word breaks, and variants of ideographs. */
const SPELLING = new RegExp(
  String.raw`(?<=${JOINING})[\u200c\u200d](?![\w\p{Cf}])|(?<=${SOUTH_EAST_ASIAN})\u200b(?=${SOUTH_EAST_ASIAN})|(?<=\p{sc=Han})[\ufe00\u{e0100}-\u{e0107}]`,
  "uy",
);
const TYPOGRAPHIC_SPACE = /[\u00a0\u2007\u2009\u202f\u3000]/;
const DIRECTION_MARK = /[\u200e\u200f\u061c]/;
const MAX_QUIET_SPACES = 4;

/** Each place's piece, for all but invisible characters, and which places are in an identifier. */
interface Findings {
  marks: Map<number, MarkedPiece>;
  /** By the place where the host name ends. */
  punycodes: Map<number, MarkedPiece>;
  strict: Uint8Array;
  isRightToLeft: boolean;
}

function find(text: string, isName: boolean): Findings {
  const found = { marks: new Map(), punycodes: new Map(), strict: new Uint8Array(text.length).fill(Number(isName)) };
  const mark = (at: number, marked: string, kind: "lookalike" | "quiet", name: string | undefined): void => {
    const codePoint = [...marked].map(codePointOf).join(" ");
    const note = [codePoint, name].join(" ").trim();
    found.marks.set(at, kind === "quiet" ? { kind, text: marked, note } : { kind, text: marked, codePoint, name });
  };
  const writing = writingOf(text);
  for (const token of toTokens(text, isName)) {
    if (token.isIdentifier && /\w/.test(token.text)) found.strict.fill(1, token.start, token.start + token.text.length);
    if (!NOT_ASCII.test(token.text)) continue;
    for (const { at, text: marked, kind, name } of findLookalikes(token, writing)) mark(at, marked, kind, name);
  }
  for (const { start, end, ascii } of findHosts(text)) {
    found.strict.fill(1, start, end);
    for (const { 0: cluster, index } of text.slice(start, end).matchAll(/\P{M}\p{M}*/gu))
      if (NOT_ASCII.test(cluster)) mark(start + index, cluster, "lookalike", scriptOf([...cluster][0] as string));
    if (ascii) found.punycodes.set(end, { kind: "punycode", text: ascii });
  }
  return { ...found, isRightToLeft: writing.scripts.has("Arabic") || writing.scripts.has("Hebrew") };
}

/** An invisible character raises no alarm where ordinary writing has it. */
function inContext(piece: Extract<Piece, { kind: "hidden" }>, text: string, at: number, found: Findings): MarkedPiece {
  const { codePoint, name = "space", count } = piece;
  const character = characterOf(codePoint);
  const isInWord = /^\w.\w$/.test(text.slice(Math.max(0, at - 1), at + 2));
  if (DIRECTION_MARK.test(character) && count === 1 && found.isRightToLeft && !isInWord)
    return { kind: "direction", codePoint };
  if (found.strict[at]) return piece;
  if (TYPOGRAPHIC_SPACE.test(character)) {
    // Beside a path, with ASCII on both sides, it looks like the path's end, and is not.
    const isBesidePath =
      (found.strict[at - 1] || found.strict[at + count]) &&
      /^[ -~]?[^ -~]+[ -~]$/.test(text.slice(Math.max(0, at - 1), at + count + 1));
    const isLoose = count > MAX_QUIET_SPACES || isBesidePath;
    return isLoose || at + count === text.length
      ? piece
      : { kind: "quiet", text: character.repeat(count), note: `${codePoint} ${name}` };
  }
  SPELLING.lastIndex = at;
  return count === 1 && SPELLING.test(text) ? { kind: "text", text: character } : piece;
}

/**
 * Like `toPieces`, but it also marks look-alike characters, and leaves ordinary writing in any language alone.
 *
 * @param isName Whether the text is known to be an identifier. Otherwise its form decides, part by part.
 * @example
 * toMarkedPieces("pаypal"); // text "p", look-alike U+0430 Cyrillic, text "ypal"
 */
export function toMarkedPieces(text: string, isName = false): MarkedPiece[] {
  if (!NOT_ASCII.test(text)) return toPieces(text);
  const found = find(text, isName);
  const pieces: MarkedPiece[] = [];
  let at = 0;
  const add = (piece: MarkedPiece): void => {
    const last = pieces.at(-1);
    if (piece.kind === "text" && last?.kind === "text") last.text += piece.text;
    else pieces.push(piece);
    at += lengthOf(piece);
    const punycode = found.punycodes.get(at);
    if (punycode) pieces.push(punycode);
  };
  for (const piece of toPieces(text)) {
    if (piece.kind !== "text") {
      add(piece.kind === "hidden" ? inContext(piece, text, at, found) : piece);
      continue;
    }
    for (const end = at + piece.text.length; at < end;) {
      const mark = found.marks.get(at);
      let next = at + 1;
      while (!mark && next < end && !found.marks.has(next) && !found.punycodes.has(next)) next++;
      // A mark may run on into an invisible accent, which gets a label of its own.
      add(
        mark
          ? ({ ...mark, text: text.slice(at, Math.min(end, at + lengthOf(mark))) } as MarkedPiece)
          : { kind: "text", text: text.slice(at, next) },
      );
    }
  }
  return pieces;
}
