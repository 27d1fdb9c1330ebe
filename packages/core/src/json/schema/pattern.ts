const ANCHORS: Record<string, string> = { A: "^", z: "$", Z: "$" };

/** Syntax that only other engines have: their groups and flags, possessive quantifiers, POSIX classes and escapes. */
const FOREIGN_SYNTAX = /\(\?[^:=!<]|[*+?}]\+|\[:\^?\w+:\]|\\[a-zA-Z]/;

/** As in `[\s-_]`, where other engines read a plain hyphen. */
const HYPHEN_BESIDE_CLASS = /(?<=\\[dDsSwW]|\\[pP]\{\w+\})-|-(?=\\[dDsSwWpP])/g;

/**
 * Compiles a schema's `pattern`, accepting syntax from other regular expression engines: needless escapes such as `\:`,
 * the anchors `\A` and `\z`, literal braces or hyphens, leading flags such as `(?i)`, and Python's named groups.
 *
 * @throws SyntaxError if JavaScript cannot compile the pattern with the same meaning.
 */
export function toRegExp(pattern: string): RegExp {
  const [prefix = "", flags = ""] = /^\^?\(\?([imsu]+)\)/.exec(pattern) ?? [];
  const source = ((prefix.startsWith("^") ? "^" : "") + pattern.slice(prefix.length)).replace(
    /\\(.)|\(\?P<|\(\?P=(\w+)\)/gs,
    (sequence, character?: string, group?: string) => {
      if (character === undefined) return group ? `\\k<${group}>` : "(?<";
      if (/[ -/:-@[-`{-~]/.test(character)) return `\\x${character.charCodeAt(0).toString(16)}`;
      // With the flag `m`, ^ and $ would also match at each line.
      if (flags.includes("m") && character in ANCHORS) return character === "A" ? "(?<![^])" : "(?![^])";
      return ANCHORS[character] ?? sequence;
    },
  );
  const loose = [...new Set(flags.replaceAll("u", ""))].join("");
  try {
    return new RegExp(source, `${loose}u`);
  } catch {
    // Without the Unicode flag the syntax is looser, but an unknown escape would become a plain letter.
    if (/\\(?![bBdDsSwWfnrtvx\d]|u[\da-fA-F]{4}|k<)|\[:\^?\w+:\]/.test(source))
      return new RegExp(source.replace(HYPHEN_BESIDE_CLASS, "\\x2d"), `${loose}u`);
    return new RegExp(source, loose);
  }
}

/** Whether a pattern is in a dialect that cannot be run here. One that is simply broken, such as `(`, is not. */
export function isForeign(pattern: string): boolean {
  if (!FOREIGN_SYNTAX.test(pattern.replace(/\\[^a-zA-Z]|\\[bBdDsSwWfnrtv]|\\[pP]\{\w\w?\}/gs, "_"))) return false;
  try {
    toRegExp(pattern);
    return false;
  } catch {
    return true;
  }
}
