/** Tokenises arguments and search queries in the same way, so that their words can be compared. */
import { isJsonObject, type Json } from "../json/value.ts";

/** Scripts that put no spaces between words. Each of their characters is indexed as a word. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
// Words are split every 64 characters, because PostgreSQL limits the size of an index entry.
const WORD = new RegExp(String.raw`\p{N}{1,64}|${UNSPACED}|[[\p{L}\p{M}]--${UNSPACED}]{1,64}`, "gv");
const IGNORED = /\p{Default_Ignorable_Code_Point}|[\u0300-\u036f]/gu;

/** @example toWords("Café-Order8841"); // "cafe order 8841" */
function toWords(text: string): string {
  // Upper-casing first turns ß into ss. Greek's final sigma (ς) is the same letter as σ.
  const folded = text.normalize("NFKD").replace(IGNORED, "").toUpperCase().toLowerCase().replaceAll("ς", "σ");
  return folded.match(WORD)?.join(" ") ?? "";
}

function collect(value: Json, texts: Set<string>): void {
  if (Array.isArray(value)) for (const item of value) collect(item, texts);
  else if (!isJsonObject(value)) texts.add(String(value));
  // Keys are indexed too, since a key can be data, as in { "8841": "refund" }.
  else for (const [key, item] of Object.entries(value)) collect(item, texts.add(key));
}

/** The search text of all keys and values. A `|` separates them, so that no phrase matches across two. */
export function wordsOfArguments(...canonicalArgs: string[]): string {
  const texts = new Set<string>();
  for (const text of canonicalArgs) collect(JSON.parse(text), texts);
  const readings = [...texts].flatMap((text) => {
    const loose = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").replace(/(?<![\d.])0+(?=\d)/g, "");
    return loose === text ? [text] : [text, loose];
  });
  return ` ${readings.map(toWords).join(" | ")} `;
}

/** Takes each request's proposed and presented arguments, and returns its words to index. An erased request has none. */
export function wordsOfEach(requests: string[][]): string[] {
  return requests.map((canonicalArgs) => (canonicalArgs.length === 0 ? "" : wordsOfArguments(...canonicalArgs)));
}

/**
 * Splits a query into phrases that must all match. Each phrase is a list of alternative spellings.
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
