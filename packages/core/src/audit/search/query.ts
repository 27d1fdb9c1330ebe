/** Reads what a person typed into the search box. */
import {
  addressesIn,
  amountsOf,
  compactOf,
  hasStarts,
  isBesideCurrency,
  NUMERAL,
  simplify,
  startsOf,
  toWords,
} from "./words.ts";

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

const exactly = (words: string[]): Reading => ({ needles: [` ${words.join(" ")} `], keys: words });

function startingWith(words: string[]): Reading {
  const keys = [...words.slice(0, -1), ...startsOf(words.at(-1) as string).slice(-1)];
  return { needles: [` ${words.join(" ")}`], keys };
}

function readNumeral(numeral: string, isMoney: boolean): Reading[] {
  const amounts = amountsOf(numeral).map((amount) => exactly([amount]));
  if (isMoney ? amounts.length > 0 : amounts.length === 1 && !numeral.includes(" ")) return amounts;
  // It may be a version, a date or the start of an IP address, or with spaces in it, several numbers.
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
    const isMoney = isBesideCurrency(simple, at, numeral);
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
    const [address] = addressesIn(part);
    if (address)
      return {
        typed: part,
        readings: [{ needles: [...exactly([address]).needles, ...exactly(words).needles], keys: [address] }],
      };
    const isStart = hasKey && hasStarts(words.at(-1) as string);
    return { typed: part, readings: [isStart ? startingWith(words) : exactly(words)] };
  });
  const compact = compactOf(simple);
  // Each term is also satisfied by a value that is the whole query, spaced in another way.
  return [...numbers, ...phrases].map((term) =>
    compact ? { ...term, readings: [...term.readings, exactly([compact])] } : term,
  );
}
