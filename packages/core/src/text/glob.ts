/**
 * A whole-text match, where `*` stands for any run of characters and all else is literal.
 * It never backtracks, so no pattern is slow.
 *
 * @example
 * compileGlob("report.*")("report.publish.v1"); // true
 */
export function compileGlob(glob: string): (text: string) => boolean {
  const [first = "", ...middle] = glob.split("*");
  const last = middle.pop();
  if (last === undefined) return (text) => text === glob;
  return (text) => {
    if (!text.startsWith(first)) return false;
    let at = first.length;
    for (const part of middle) {
      const found = text.indexOf(part, at);
      if (found === -1) return false;
      at = found + part.length;
    }
    return text.length - last.length >= at && text.endsWith(last);
  };
}

/** Compiles a glob for actors. Email addresses are already lower case, so for those the glob is lower-cased too. */
export function compileActorGlob(glob: string): (actor: string) => boolean {
  const [matchesName, matchesAddress] = [compileGlob(glob), compileGlob(glob.toLowerCase())];
  return (actor) => (actor.includes("@") ? matchesAddress : matchesName)(actor);
}
