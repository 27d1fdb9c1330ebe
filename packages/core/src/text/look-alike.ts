/**
 * Finds characters that pass for others, by the rules of UTS #39 for mixed scripts, whole-script confusables and mixed
 * numbers. An identifier is judged strictly. In prose, only a letter that is disguised as part of another script counts.
 */
import { asciiTwinOf, hasTwinIn, NOT_ASCII, scriptOf, TWIN_SCRIPTS, UNSPACED } from "./confusables.ts";

/** A part of a text with no blank in it. A path, an option or a file name is an identifier, and a word is not. */
export interface Token {
  text: string;
  start: number;
  isIdentifier: boolean;
  /** Whether the tokens beside it are plain ASCII words. */
  isAmongAscii: boolean;
}

/** Characters to mark. A `quiet` one is ordinary, though it differs from what a reader might type for it. */
export interface Finding {
  at: number;
  text: string;
  kind: "lookalike" | "quiet";
  name: string | undefined;
}

/** The punctuation of prose ends a token, like a space. */
const TOKEN = new RegExp(String.raw`[^\s${UNSPACED}\u3001-\u3004\u3008-\u3020・（）：，！？；“”„«»…]+`, "gu");
const WORD = /[\p{L}\p{M}\p{Nd}\p{Nl}\p{Cf}]+/gu;
const LONE_NAME = /^(?!\p{Lu}[\p{Ll}\p{M}\p{Pd}\p{Lu}]*$)[\p{L}\p{M}\p{N}\p{Cf}\p{Pd}\u2212]+$/u;
const IDENTIFIER =
  /[\\_=@<>|]|\$[\p{L}{(]|\/.|^[-\u2010-\u2013\u2212]{1,2}[a-z]|[\p{L}\d][.:][a-z]|[a-z][\u2044\u2215\u29f8\uff0f\u2024][a-z]/iu;
const TWO_NAMES = /^\p{Lu}\p{Ll}+\/\p{Lu}\p{Ll}+\W?$/u;
const CODE = /^(?=.*\d)\p{Lu}[\p{Lu}\d]*\p{Pd}[\p{Lu}\d\p{Pd}]+\W?$/u;

/** @param isName Whether the whole text is known to be an identifier, as an argument's name is. */
export function toTokens(text: string, isName: boolean): Token[] {
  const isStrict = isName || (text.length <= 200 && LONE_NAME.test(text));
  const tokens = [...text.matchAll(TOKEN)];
  const isAsciiWord = (match: string[] | undefined): boolean => !match || /^[ -~]*$/.test(match[0] as string);
  return tokens.map(({ 0: token, index }, place) => ({
    isAmongAscii: isAsciiWord(tokens[place - 1]) && isAsciiWord(tokens[place + 1]),
    text: token,
    start: index,
    isIdentifier:
      (isStrict && (isName || token === text)) ||
      (IDENTIFIER.test(token) && (token === text || !TWO_NAMES.test(token))) ||
      CODE.test(token),
  }));
}

const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");

/** How a text, or one token of it, is written. */
export interface Writing {
  /** The scripts of which it has a letter that could not be taken for ASCII. Also "East Asian" and "Turkic". */
  scripts: Set<string | undefined>;
  hasAscii: boolean;
}

export function writingOf(text: string): Writing {
  const letters = [...new Set(text)].filter((letter) => NOT_ASCII.test(letter) && /\p{L}/u.test(letter));
  const scripts = new Set(letters.filter((letter) => !asciiTwinOf(letter)).map(scriptOf));
  if (HAS_UNSPACED.test(text)) scripts.add("East Asian");
  if (/[çğöşüəİ]/i.test(text)) scripts.add("Turkic");
  return { scripts, hasAscii: /[a-z]/i.test(text) };
}

/** Where a word stands. */
interface Context extends Pick<Token, "isIdentifier" | "isAmongAscii"> {
  token: Writing;
  text: Writing;
}

/** Words that normally mix scripts: a Latin acronym with a Cyrillic ending or a Greek letter, as in "TNFα", and units. */
const USUAL_MIX = /^[A-Z]{2,}(?![аеорсух]+$)[а-я]{1,3}$|^(?=.*[A-Z]{2})[A-Z\dα-ω]+$|^\d*[a-zA-Z]?[μΩΔ][a-zA-Z]{0,3}$/;

const isLatinLike = (script: string): boolean => script === "Latin" || TWIN_SCRIPTS.includes(script);

/** The letters of a word that are in another script than the rest, and could pass for part of it. */
function findMixed(word: string, letters: string[], isIdentifier: boolean): string[] {
  const scripts = [...new Set(letters.map(scriptOf))].filter((script) => script !== undefined);
  if (scripts.length < 2 || USUAL_MIX.test(word)) return [];
  const lettersOf = (script: string): string[] => letters.filter((letter) => scriptOf(letter) === script);
  // The word's own script is the one with most letters that have no twin in the others, or else with most letters.
  const weigh = (script: string): number =>
    lettersOf(script).reduce(
      (sum, letter) => sum + (scripts.some((other) => other !== script && hasTwinIn(other, letter)) ? 1 : word.length),
      0,
    );
  const [main = "", ...others] = scripts.sort((a, b) => weigh(b) - weigh(a));
  return others.flatMap((script) => {
    const own = lettersOf(script);
    const twins = own.filter((letter) => hasTwinIn(main, letter));
    if (isLatinLike(main) && isLatinLike(script)) return isIdentifier || twins.length === own.length ? twins : [];
    // Arabic, Hebrew and Indic affixes attach to Latin words, so in prose those scripts count only inside one.
    return main === "Latin" && (isIdentifier || /^\w.*\w$/.test(word)) ? twins : [];
  });
}

/** Whether a character that looks like ASCII is normal in this word, given the writing around it. */
function isAtHome(character: string, word: string, { isIdentifier, isAmongAscii, token, text }: Context): boolean {
  const script = scriptOf(character);
  if (character === "ı") return !isIdentifier || text.scripts.has("Turkic");
  if (/[\uff01-\uff5e]/.test(character))
    return (
      !(isIdentifier && token.hasAscii) && (/^([０-９]+|[Ａ-Ｚ]{1,3})$/.test(word) || text.scripts.has("East Asian"))
    );
  if (!script) return false;
  // Ligatures come with text that is copied from a PDF. The other three are letters of African alphabets.
  if (script === "Latin") return !isIdentifier && /[\ufb00-\ufb06ɣʋƒ]/.test(character);
  if (!TWIN_SCRIPTS.includes(script)) return true;
  if (isIdentifier) return (token.hasAscii ? token : text).scripts.has(script);
  // A name such as "Вера" has no letter that gives its script away, nor has the "α" of a formula.
  if (!text.hasAscii || word.length === 1 || word === "ООО" || USUAL_MIX.test(word)) return true;
  return text.scripts.has(script) && !(isAmongAscii && word.length > 3);
}

/** Unicode lists these as confusable, but they are easy to tell apart, and too common to warn of. */
const DISTINCT = /[ʻʼ×‘’‹›ªº—،؛؟٪٫٬۔।׳״־]/;

const systemOf = (digit: string): string => (/\d/.test(digit) ? "ASCII" : (scriptOf(digit) ?? "other"));

function suspectsIn(word: string, context: Context): string[] {
  const characters = [...word.replace(/\p{Extended_Pictographic}\ufe0f|[\p{M}\p{Cf}]/gu, "")];
  const foreign = characters.filter((character) => NOT_ASCII.test(character) && !DISTINCT.test(character));
  const digits = characters.filter((character) => /\p{Nd}/u.test(character));
  if (new Set(digits.map(systemOf)).size > 1) return digits.filter((digit) => NOT_ASCII.test(digit));
  const mixed = findMixed(word, characters, context.isIdentifier);
  if (!foreign.every(asciiTwinOf)) return mixed;
  // The whole word passes for ASCII.
  return [...mixed, ...new Set(foreign)].filter(
    (character) => mixed.includes(character) || !isAtHome(character, word, context),
  );
}

const CLUSTER = /\P{M}\p{M}*|\p{M}+/gu;
/** A repeated accent is drawn on top of itself, and a tall stack of them over the line above. */
const HIDDEN_ACCENT = /(\p{Mn})\1|[\u0300-\u036f]{4}|\p{M}{9}/u;

export function findLookalikes(token: Token, text: Writing): Finding[] {
  const context = { ...token, token: writingOf(token.text), text };
  const suspects = new Map<number, Set<string>>();
  for (const { 0: word, index } of token.text.matchAll(WORD))
    suspects.set(index, new Set(NOT_ASCII.test(word) ? suspectsIn(word, context) : []));

  const isTechnical = token.isIdentifier && /\w/.test(token.text);
  const findings: Finding[] = [];
  let inWord = new Set<string>();
  for (const { 0: cluster, index } of token.text.matchAll(CLUSTER)) {
    inWord = suspects.get(index) ?? inWord;
    const [base = ""] = cluster;
    const add = (kind: Finding["kind"], name?: string): number =>
      findings.push({ at: token.start + index, text: cluster, kind, name });
    const script = scriptOf(base);
    if (inWord.has(base)) add("lookalike", script);
    else if (!NOT_ASCII.test(cluster) || /[\ufe0e\ufe0f\p{Cf}]/u.test(cluster)) continue;
    else if (HIDDEN_ACCENT.test(cluster)) add("lookalike", "unusual spelling");
    else if (cluster !== cluster.normalize() || /^[\0-\x7f]/.test(cluster)) {
      // Right-to-left and Indic keyboards give accents in any order, so those get no mark in prose.
      if (isTechnical) add("lookalike", "unusual spelling");
      else if (isLatinLike(script ?? "")) add("quiet", "unusual spelling");
    } else if (!/[\p{L}\p{Nd}]/u.test(base)) {
      const isRange =
        /^\d–[\d\p{Sc}]$/u.test(token.text.slice(Math.max(0, index - 1), index + 2)) &&
        !/[a-z]/i.test(token.text.slice(0, 40));
      if (asciiTwinOf(base) && !DISTINCT.test(base)) add(isTechnical && !isRange ? "lookalike" : "quiet");
    } else if (isTechnical && script === "Latin") add("quiet");
  }
  return findings;
}
