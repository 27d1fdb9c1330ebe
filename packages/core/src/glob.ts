/**
 * Whole-text match, where `*` stands for any run of characters and all else is literal.
 * It never backtracks, so no pattern is slow.
 *
 * @example
 * matchesGlob("report.*", "report.publish.v1"); // true
 */
export function matchesGlob(glob: string, text: string): boolean {
  const [first = "", ...middle] = glob.split("*");
  const last = middle.pop();
  if (last === undefined) return glob === text;
  if (!text.startsWith(first)) return false;
  let at = first.length;
  for (const part of middle) {
    const found = text.indexOf(part, at);
    if (found === -1) return false;
    at = found + part.length;
  }
  return text.length - last.length >= at && text.endsWith(last);
}
