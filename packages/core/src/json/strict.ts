import { limits } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { survivesCanonicalisation } from "./number.ts";
import { formatPath, type Path } from "./value.ts";

// NUMBER leaves out the minus sign, which has no effect on whether the number would be rounded.
const NUMBER = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

const SPACE = 0x20;

const REPEATED = "appears twice, and parsers disagree on which one counts. Send each key once.";
const SURROGATE =
  "holds half of a surrogate pair, which is not Unicode text. Send the whole character, or base64 for raw bytes.";
const ROUNDED = "is a number that cannot be kept exactly. Send it as a string.";

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text[before] === "\\") before--;
    if ((at - before) % 2 === 1) return at + 1;
  }
  return text.length;
}

function isEmpty(text: string, start: number): boolean {
  let at = start + 1;
  while (text.charCodeAt(at) <= SPACE) at++;
  return text[at] === "]" || text[at] === "}";
}

function tooDeep(path: Path): Refusal {
  return new Refusal(
    "LIMIT_EXCEEDED",
    `${formatPath(path.slice(0, 3))} is nested more than ${limits.argsDepth} levels deep. Flatten it.`,
  );
}

function tooMany(): Refusal {
  return new Refusal("LIMIT_EXCEEDED", `The input has more than ${limits.inputValues} values. Send less.`);
}

/** Finds the comma or bracket that ends a value. `from` is a position nested `depth` levels inside the value. */
function endOfValue(text: string, from: number, depth: number): number {
  for (let at = from; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at) - 1;
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]" ? depth-- === 0 : character === "," && depth === 0) return at;
  }
  return text.length;
}

export interface Scan {
  /** The first problem in each input, by its key in the batch. An unbatched input has the key "0". */
  flaws: Map<string, Refusal>;
  /** The text with each over-limit input of a batch replaced by `null`, so that the rest is cheap to parse. */
  withinLimits: string;
}

/**
 * Finds what JSON parsers disagree on, and `JSON.parse` hides: a repeated key, a lone surrogate,
 * a number that would be rounded. It reads the raw text of a call's input in one pass, before
 * anything is built from it, and leaves the grammar to `JSON.parse`.
 *
 * @param batched Whether `text` holds several inputs under the keys "0", "1" and so on. Each has the limits to itself.
 * @param matters Says whether a problem at this path counts. The limits hold everywhere.
 * @throws Refusal when a lone input is too deep or has too many values; SyntaxError at a malformed string.
 */
export function scanInputs(text: string, batched = false, matters?: (path: Path) => boolean): Scan {
  const flaws = new Map<string, Refusal>();
  const outer = batched ? 1 : 0;
  const path: (string | number)[] = [];
  // For each open container: an object's keys so far, or null for an array.
  const open: (Set<string> | null)[] = [];
  let expectsKey = false;
  let values = 0;

  let inputs = 0;
  let inputStart = 0;
  let [withinLimits, copiedTo] = ["", 0];

  const flag = (problem: string): void => {
    const call = batched ? String(path[0]) : "0";
    if (flaws.has(call) || matters?.(path) === false) return;
    if (flaws.size === limits.listLength) throw new SyntaxError("Too many inputs in one batch");
    const where = formatPath(path.slice(outer)) || "The input";
    flaws.set(call, new Refusal("SCHEMA_REJECTED", `${where} ${problem}`));
  };

  /** Records the refusal, replaces the current batch input with `null`, and returns the index just past it. */
  const skipInput = (at: number, refusal: Refusal): number => {
    if (!batched) throw refusal;
    if (flaws.size === limits.listLength && !flaws.has(String(path[0]))) throw refusal;
    flaws.set(String(path[0]), refusal);
    withinLimits += `${text.slice(copiedTo, inputStart)}null`;
    copiedTo = endOfValue(text, at, open.length - outer);
    open.length = path.length = outer;
    expectsKey = false;
    return copiedTo;
  };

  for (let at = 0; at < text.length;) {
    const character = text[at] as string;
    if (character === '"') {
      const end = endOfString(text, at);
      const raw = text.slice(at + 1, end - 1);
      const value: string = raw.includes("\\") ? JSON.parse(text.slice(at, end)) : raw;
      const keys = expectsKey && open.at(-1);
      if (keys) {
        path[path.length - 1] = value;
        if (keys.has(value)) flag(REPEATED);
        keys.add(value);
        expectsKey = false;
      }
      if (!value.isWellFormed()) flag(SURROGATE);
      at = end;
    } else if (character >= "0" && character <= "9") {
      NUMBER.lastIndex = at;
      const [literal] = NUMBER.exec(text) as RegExpExecArray;
      if (!survivesCanonicalisation(literal)) flag(ROUNDED);
      at += literal.length;
    } else {
      const opens = character === "{" || character === "[";
      if (opens && open.length === outer) [inputStart, values] = [at, 1];
      // Count values by what precedes them: a comma, or the opening bracket of a non-empty container.
      const addsValue = character === "," || (opens && !isEmpty(text, at));
      if (addsValue && open.length + Number(opens) <= outer) {
        if (++inputs > limits.inputValues) throw tooMany();
      } else if (addsValue && ++values > limits.inputValues) {
        at = skipInput(at, tooMany());
        continue;
      }
      if (opens) {
        // The input object wraps the arguments, so it does not count towards their depth.
        if (open.length > limits.argsDepth + outer) {
          at = skipInput(at, tooDeep(path.slice(outer)));
          continue;
        }
        expectsKey = character === "{";
        open.push(expectsKey ? new Set() : null);
        path.push(0);
      } else if (character === "}" || character === "]") {
        open.pop();
        path.pop();
      } else if (character === "," && open.length > 0) {
        expectsKey = open.at(-1) !== null;
        if (!expectsKey) (path[path.length - 1] as number)++;
      }
      at++;
    }
  }
  return { flaws, withinLimits: withinLimits + text.slice(copiedTo) };
}

export function findFlaws(text: string, batched = false, matters?: (path: Path) => boolean): Map<string, Refusal> {
  return scanInputs(text, batched, matters).flaws;
}
