/** Reads what a person typed into the search box. */
import { amountsOf, hasStarts, NUMERAL, simplify, startsOf, toWords } from "./words.ts";

/** One way to understand a term. */
export interface Reading {
  /** An entry's words must contain each of these. */
  needles: string[];
  /** Words that every such entry has, by which the index finds it. */
  keys: string[];
}

/** A part of a query. A request matches if, for each term, it matches one of its readings. */
export interface Term {
  typed: string;
  readings: Reading[];
}

const WHOLE_ADDRESS = /@.+\.\p{L}{2,}$/u;

const exactly = (words: string[]): Reading => ({ needles: [` ${words.join(" ")} `], keys: words });

function startingWith(words: string[]): Reading {
  const keys = [...words.slice(0, -1), ...startsOf(words.at(-1) as string).slice(-1)];
  return { needles: [` ${words.join(" ")}`], keys };
}

function readNumeral(numeral: string, isMoney: boolean): Reading[] {
  const amounts = amountsOf(numeral).map((amount) => exactly([amount]));
  if (isMoney && amounts.length > 0) return amounts;
  // It may also be a version or a date, or with spaces in it, several numbers.
  const parts = numeral.split(" ");
  const each = parts.map((part) =>
    exactly(parts.length > 1 && /\d\D/.test(part) ? amountsOf(part).slice(0, 1) : toWords(part)),
  );
  return [...amounts, { needles: each.flatMap(({ needles }) => needles), keys: each.flatMap(({ keys }) => keys) }];
}

/** @example termsOf("Baker 1,250.50"); // a word that starts with "baker", and the amount 1250.5 */
export function termsOf(typed: string): Term[] {
  const simple = simplify(typed);
  const numbers: Term[] = [];
  const rest = simple.replace(NUMERAL, (numeral, at: number) => {
    const isMoney = /\p{Sc}/u.test(simple.slice(Math.max(0, at - 2), at + numeral.length + 2));
    if (!isMoney && !/\d\D/.test(numeral)) return numeral;
    numbers.push({ typed: numeral, readings: readNumeral(numeral, isMoney) });
    return " ";
  });
  const parts = rest.split(/\s+/).flatMap((part) => (toWords(part).length > 0 ? { part, words: toWords(part) } : []));
  // The index has no start shorter than three letters, so such a start needs something else to be looked up by.
  const hasKey =
    numbers.length > 0 ||
    parts.some(
      ({ words }) => words.length > 1 || startsOf(words[0] as string).length > 0 || !hasStarts(words[0] as string),
    );
  const phrases = parts.map(({ part, words }) => {
    const isStart = hasKey && hasStarts(words.at(-1) as string) && !WHOLE_ADDRESS.test(part);
    return { typed: part, readings: [isStart ? startingWith(words) : exactly(words)] };
  });
  return [...numbers, ...phrases];
}
