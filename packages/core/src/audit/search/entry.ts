/** What the search index holds about one request. */
import { decimalOf, meaningOf, plainText } from "../../display/format.ts";
import type { Guide } from "../../display/guide.ts";
import { PLACEHOLDER } from "../../display/headline.ts";
import { guideOf, MAX_LISTED_ARGS_BYTES, type Summary, summarize, type ToolDisplay } from "../../display/summary.ts";
import { toolName } from "../../gate/tool-name.ts";
import { isJsonObject, type Json, type JsonObject } from "../../json/value.ts";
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

/** A request as it is stored. Its arguments are canonical JSON. Once it is erased, they and the reason are null. */
export interface Indexable {
  tool: string;
  display: ToolDisplay;
  actor: string;
  reason: string | null;
  proposed: string | null;
  presented: string | null;
}

export interface SearchEntry {
  /** Words and amounts with a space around each. A `|` separates values, so that no phrase matches across two. */
  words: string;
  /** Only for arguments that are too long for a list to read. */
  summary: Summary | null;
}

const DECIMAL = /^-?\d{1,30}(\.\d{1,30})?$/;
/** The parts of these stay searchable, since "8841,12" and "101,102,103" may be lists, and "10.100.200.100" an address. */
const MAY_BE_SEVERAL = /^-?(\d+,(?!\d{3}$)\d+|\d{3}(,\d{3}){2,}|\d+(\.\d+){2,})$/;
/** A number such as that of "ubuntu-22.04" is found by the same spelling as an amount. */
const INNER_DECIMAL = /(?<![\d.,])\d{1,30}\.\d{1,30}(?![.,]?\d)/g;

class Collector {
  readonly #seen = new Set<string>();
  readonly #phrases = new Set<string>();

  #addAmount(amount: string): void {
    const unsigned = amount.replace("-", "");
    this.#phrases.add(amount).add(unsigned);
    if (!amount.includes(".")) this.#phrases.add(unsigned.slice(1));
  }

  #addWords(simple: string): void {
    const words = toWords(simple);
    this.#phrases.add(words.join(" "));
    for (const word of words)
      if (hasStarts(word)) for (const start of startsOf(word)) if (start !== word) this.#phrases.add(start);
  }

  /** Adds the amounts that a numeral can mean. Returns what is left of it to index as words. */
  #takeAmounts(numeral: string, isMoney: boolean): string {
    const amounts = amountsOf(numeral).slice(0, DECIMAL.test(numeral) && !isMoney ? 1 : 2);
    for (const amount of amounts) this.#addAmount(amount);
    // With no currency beside it, "2 100.50" may be a count and a price.
    if (!isMoney && numeral.includes(" "))
      return numeral
        .split(" ")
        .map((part) => this.#takeAmounts(part, false))
        .join(" ");
    return amounts.length === 0 || /^-?\d+$/.test(numeral) || (MAY_BE_SEVERAL.test(numeral) && !isMoney)
      ? numeral
      : " ";
  }

  addText(text: string): void {
    if (this.#seen.has(text)) return;
    this.#seen.add(text);
    const simple = simplify(text);
    const rest = simple.replace(NUMERAL, (numeral, at: number) =>
      this.#takeAmounts(numeral, isBesideCurrency(simple, at, numeral) || /^\d+,\d\d$/.test(simple)),
    );
    for (const decimal of rest.match(INNER_DECIMAL) ?? []) this.#phrases.add(amountsOf(decimal)[0] as string);
    this.#phrases.add(compactOf(simple) ?? "");
    for (const address of addressesIn(simple)) this.#phrases.add(address);
    this.#addWords(rest);
    const loose = rest.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").replace(/(?<![\d.])0+(?=\d)|(?<=\p{L})'(?=\p{L})/gu, "");
    if (loose !== rest) this.#addWords(loose);
  }

  addArguments(args: JsonObject, root: Guide): void {
    const path: (string | number)[] = [];
    const visit = (value: Json, guide: Guide): void => {
      if (Array.isArray(value) || isJsonObject(value)) {
        for (const [step, item] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
          // Keys are indexed too, since a key can be data, as in { "8841": "refund" }.
          if (typeof step === "string") this.addText(step);
          path.push(step);
          visit(item, guide.child(step));
          path.pop();
        }
        return;
      }
      const money = guide.hint.format === "money" ? meaningOf(args, path, value, guide.hint) : undefined;
      if (money?.kind === "money") {
        this.addText(decimalOf(money));
        this.addText(money.currency);
      }
      // 1250 cents is found by its digits, but it is not the amount 1,250.00.
      if (money?.kind === "money" && money.isScaled) this.#addWords(String(value));
      else this.addText(plainText(value));
    };
    visit(args, root);
  }

  toString(): string {
    this.#phrases.delete("");
    return ` ${[...this.#phrases].join(" | ")} `;
  }
}

function toEntry({ tool, display, actor, reason, proposed, presented }: Indexable): SearchEntry {
  const collector = new Collector();
  for (const text of [toolName(tool), actor, reason, display.display.headline?.replace(PLACEHOLDER, " ")])
    collector.addText(text ?? "");
  const [args, other]: (JsonObject | null)[] = [proposed, presented].map((text) => JSON.parse(text ?? "null"));
  for (const each of [args, other]) if (each) collector.addArguments(each, guideOf(display));
  // A list goes by bytes, and one UTF-16 code unit takes up to three.
  const isLong = args && 3 * (proposed?.length ?? 0) > MAX_LISTED_ARGS_BYTES;
  return { words: String(collector), summary: isLong ? summarize(tool, display, args) : null };
}

export function toSearchEntries(requests: Indexable[]): SearchEntry[] {
  return requests.map(toEntry);
}
