/** Cuts stored text and typed queries in the same way, so that their words and amounts can be compared. */

/** Scripts that put no spaces between words. Each of their characters is indexed as a word. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
// Words are split every 64 characters, because PostgreSQL limits the size of an index entry.
const WORD = new RegExp(String.raw`\p{N}{1,64}|${UNSPACED}|[[\p{L}\p{M}]--${UNSPACED}]{1,64}`, "gv");
const IGNORED = /\p{Default_Ignorable_Code_Point}|[\u0300-\u036f]/gu;
const SPACED_WORD = new RegExp(String.raw`^[[\p{L}\p{M}]--${UNSPACED}]`, "v");

/** Arabic, Persian and Indic digits, and the signs that go in numbers. */
const NUMERIC = /[\u0660-\u0669\u06f0-\u06f9]|([\u0900-\u0dff])(?<=\p{Nd})|[٫٬−’]/gu;
const SIGNS: Record<string, string> = { "٫": ".", "٬": ",", "−": "-", "’": "'" };

/** Drops accents and invisible characters, and writes digits in ASCII. */
export function simplify(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  // Normalising sorts each run of accents, in quadratic time.
  return text
    .replace(/[\p{M}\uff9e\uff9f]{30,}/gu, "")
    .normalize("NFKD")
    .replace(IGNORED, "")
    .replace(NUMERIC, (found, indic) => SIGNS[found] ?? String((found.charCodeAt(0) - (indic ? 6 : 0)) % 16));
}

/** Letters that normalising leaves as they are. Greek's final sigma is the same letter as σ. */
const PLAIN_LETTERS: Record<string, string> = { ς: "σ", ł: "l", ø: "o", đ: "d", ħ: "h", æ: "ae", œ: "oe" };
const UNDECOMPOSED = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/** @example toWords(simplify("Café-Order8841")); // ["cafe", "order", "8841"] */
export function toWords(simple: string): string[] {
  // Upper-casing first turns ß into ss.
  return (
    simple
      .toUpperCase()
      .toLowerCase()
      .replace(UNDECOMPOSED, (letter) => PLAIN_LETTERS[letter] as string)
      .match(WORD) ?? []
  );
}

/** Whether a search may give only the start of this word. A number must be whole. */
export const hasStarts = (word: string): boolean => SPACED_WORD.test(word);

const START_LENGTHS = [3, 5, 8];

/** The starts of a word that the index holds, shortest first. A search looks up the longest that it has. */
export function startsOf(word: string): string[] {
  return START_LENGTHS.filter((length) => length <= word.length).map((length) => word.slice(0, length).toWellFormed());
}

/** An account, invoice or phone number as one index term, however it is spaced. Undefined for any other text. */
export function compactOf(simple: string): string | undefined {
  const compact = /^[A-Za-z\d ()+/-]{8,60}$/.test(simple) ? simple.replace(/\W/g, "").toLowerCase() : "";
  return compact.replace(/\D/g, "").length >= 8 ? `#${compact}` : undefined;
}

// WebKit refuses these classes when they are written as nested sets.
const LETTER = String.raw`(?:(?!${UNSPACED}|\p{sc=Hangul})[\p{L}\p{N}])`;
const IN_MAILBOX = `(?:${LETTER}|[._%+-])`;
const ADDRESS = new RegExp(
  String.raw`(?<!${IN_MAILBOX})${IN_MAILBOX}{1,64}@(?:(?:${LETTER}|-){1,63}\.){1,5}${LETTER}{2,63}`,
  "gu",
);

/** Each mail address in a text, as one index term, so that a search for it finds no longer one. */
export function addressesIn(simple: string): string[] {
  return simple.includes("@") ? (simple.toLowerCase().match(ADDRESS) ?? []) : [];
}

/** A number that stands by itself or beside a currency, as opposed to part of a version, a date or a name. */
export const NUMERAL =
  /(?<=^|[^\p{L}\p{N}_.,/'-]|\b[A-Z]{3}|\D[,.] ?)-?(?:[1-9]\d{0,2}(?: \d{3}){1,9}(?!\d)(?:[.,]\d{1,30})?|\d{1,30}(?:[.,']\d{1,30}){0,9})(?![.,:/'-]?\d)/gu;

export function isBesideCurrency(text: string, at: number, numeral: string): boolean {
  return /\p{Sc}/u.test(text.slice(Math.max(0, at - 2), at + numeral.length + 2));
}

const NOTATIONS = [
  /^(\d+|[1-9]\d{0,2}(?:(?:,\d{2,3})*,\d{3}|(?:[ ']\d{3})+))(?:\.(\d+))?$/,
  // A comma before exactly three digits is taken for a thousands separator, which the first notation reads.
  /^(?![1-9]\d{0,2},\d{3}$)(\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d+))?$/,
];

/**
 * The amounts that a numeral can mean, as index terms. The first is its meaning in JSON, if it has one.
 *
 * @example
 * amountsOf("1,250.50"); // ["=1250.5"]
 * amountsOf("1.250"); // ["=1.25", "=1250"]
 */
export function amountsOf(numeral: string): string[] {
  const sign = numeral.startsWith("-") ? "-" : "";
  const amounts = NOTATIONS.flatMap((notation) => {
    const [, whole, fraction = ""] = notation.exec(numeral.slice(sign.length)) ?? [];
    if (!whole) return [];
    return `=${sign}${BigInt(whole.replace(/\D/g, ""))}${`.${fraction}`.replace(/\.?0*$/, "")}`;
  });
  return [...new Set(amounts)];
}
