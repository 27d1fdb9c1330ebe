/** How arguments, and what is typed to find them, are cut into words that compare equal. */
import { isJsonObject, type Json } from "../json/value.ts";

/** Scripts that put no spaces between words. Each character counts as one. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
// Longer runs are cut up, since an index entry has a greatest size.
const WORD = new RegExp(String.raw`\p{N}{1,64}|${UNSPACED}|[[\p{L}\p{M}]--${UNSPACED}]{1,64}`, "gv");
const IGNORED = /\p{Default_Ignorable_Code_Point}|[\u0300-\u036f]/gu;

/**
 * @example
 * toWords("Café-Order8841"); // "cafe order 8841"
 */
function toWords(text: string): string {
  // Through upper case, so that ß meets ss. The two sigmas differ only by their place in a word.
  const folded = text.normalize("NFKD").replace(IGNORED, "").toUpperCase().toLowerCase().replaceAll("ς", "σ");
  return folded.match(WORD)?.join(" ") ?? "";
}

function collect(value: Json, texts: Set<string>): void {
  if (Array.isArray(value)) for (const item of value) collect(item, texts);
  else if (!isJsonObject(value)) texts.add(String(value));
  // A key can be data too, as in { "8841": "refund" }.
  else for (const [key, item] of Object.entries(value)) collect(item, texts.add(key));
}

/** The words of every key and value, each between spaces, with a bar wherever a phrase must not run on. */
export function wordsOfArguments(...canonicalArgs: string[]): string {
  const texts = new Set<string>();
  for (const text of canonicalArgs) collect(JSON.parse(text), texts);
  const readings = [...texts].flatMap((text) => {
    const loose = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").replace(/(?<![\d.])0+(?=\d)/g, "");
    return loose === text ? [text] : [text, loose];
  });
  return ` ${readings.map(toWords).join(" | ")} `;
}

/** For each request, from its proposed and presented arguments. One that was erased has none, and no words. */
export function wordsOfEach(requests: string[][]): string[] {
  return requests.map((canonicalArgs) => (canonicalArgs.length === 0 ? "" : wordsOfArguments(...canonicalArgs)));
}

/**
 * The phrases that must all be found, each in any one of its spellings.
 *
 * @example
 * phrasesOf("ORD-8841 19.90"); // [["ord 8841"], ["19 90", "19 9"]]
 */
export function phrasesOf(typed: string): string[][] {
  return typed
    .split(/\s+/)
    .map((part) => (/^-?\d+\.\d*0$/.test(part) ? [part, part.replace(/\.?0+$/, "")] : [part]).map(toWords))
    .filter(([words]) => words);
}
