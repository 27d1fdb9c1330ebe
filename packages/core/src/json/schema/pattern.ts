const ANCHORS: Record<string, string> = { A: "^", z: "$", Z: "$" };

/**
 * Compiles a schema's `pattern`, accepting syntax from other regular expression engines: needless escapes such as `\:`,
 * the anchors `\A` and `\z`, and literal braces or hyphens.
 *
 * @throws SyntaxError if JavaScript cannot compile the pattern with the same meaning.
 */
export function toRegExp(pattern: string): RegExp {
  const source = pattern.replace(/\\(.)/gs, (sequence, character: string) =>
    /[ -/:-@[-`{-~]/.test(character) ? `\\x${character.charCodeAt(0).toString(16)}` : (ANCHORS[character] ?? sequence),
  );
  try {
    return new RegExp(source, "u");
  } catch (error) {
    // Without the Unicode flag the syntax is looser, but an unknown escape becomes a plain letter.
    if (/\\(?![bBdDsSwWfnrtvx\d]|u[\da-fA-F]{4})|\[:\w+:\]/.test(source)) throw error;
    return new RegExp(source);
  }
}
