/** Which characters look like which, by the confusables table of Unicode's UTS #39. */
import table from "unhomoglyph/data.json" with { type: "json" };

const prototypes: Record<string, string | undefined> = table;

export const NOT_ASCII = /[^\0-\x7f]/;

/** The scripts that have whole words of letters which look Latin. */
export const TWIN_SCRIPTS = ["Cyrillic", "Greek", "Armenian", "Cherokee", "Lisu", "Coptic"];

const SCRIPTS = [
  ...["Latin", ...TWIN_SCRIPTS, "Hebrew", "Arabic", "Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer"],
  ...["Myanmar", "Georgian", "Ethiopic", "Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya", "Tamil", "Telugu"],
  ...["Kannada", "Malayalam", "Sinhala"],
];
const SCRIPT = new RegExp(SCRIPTS.map((script) => String.raw`(\p{sc=${script}})`).join("|"), "u");

/** Scripts whose words may touch a Latin word, with no space between. For use inside a character class. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ーｰ`;

/** Caches a function of one character, since a long text has few different ones. */
function byCharacter<Result>(work: (character: string) => Result): (character: string) => Result {
  const known = new Map<string, Result>();
  return (character) => {
    if (!known.has(character)) known.set(character, work(character));
    return known.get(character) as Result;
  };
}

export const scriptOf = byCharacter((character): string | undefined => {
  const match = SCRIPT.exec(character);
  return match ? SCRIPTS[match.indexOf(match[0], 1) - 1] : undefined;
});

const lookUp = (character: string): string => prototypes[character] ?? character;

/** What a character looks like, without its accents. Two characters with the same shape can be confused. */
const shapeOf = byCharacter((character): string =>
  lookUp(character.normalize("NFD"))
    .replace(/(?<=.)\p{M}+/gu, "")
    .replace(/^./u, lookUp),
);

/** The table lacks these, or gives them a twin that is not ASCII. */
const DASHES = /[\u2010-\u2015]/;

/** The ASCII text that a character could be taken for, if any. */
export const asciiTwinOf = byCharacter((character): string | undefined => {
  if (DASHES.test(character)) return "-";
  // An accented Cyrillic letter looks like the accented Latin one. An accented Latin letter is taken for itself.
  const shape = TWIN_SCRIPTS.includes(scriptOf(character) ?? "") ? shapeOf(character) : lookUp(character);
  if (/^([!-~]|rn|'')$/.test(shape)) return shape;
  // Full-width and mathematical forms, and ligatures.
  const plain = character.normalize("NFKC");
  return /[\p{Lu}\p{Ll}\p{Nd}\p{Nl}\uff01-\uff5e]/u.test(character) && !NOT_ASCII.test(plain) ? plain : undefined;
});

let twins: Set<string> | undefined;

/** Whether `script` has a letter that looks like this one. */
export function hasTwinIn(script: string, letter: string): boolean {
  const shape = shapeOf(letter);
  const isOfScript = scriptOf(shape) === script;
  if (script === "Latin") return asciiTwinOf(letter) !== undefined || isOfScript;
  twins ??= new Set(Object.keys(table).map((character) => `${scriptOf(character)} ${shapeOf(character)}`));
  return twins.has(`${script} ${shape}`) || isOfScript;
}
