/** CEL's text functions, where the library's use JavaScript's case rules, white space or UTF-16 units in place of CEL's. */

export const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);

export function lowerAscii(text: string): string {
  return isAscii(text) ? text.toLowerCase() : text.replace(/[A-Z]+/g, (run) => run.toLowerCase());
}

export function upperAscii(text: string): string {
  return isAscii(text) ? text.toUpperCase() : text.replace(/[a-z]+/g, (run) => run.toUpperCase());
}

/** Unlike JavaScript's, this takes U+0085 and leaves U+FEFF. */
export function trim(text: string): string {
  const start = text.search(/\P{White_Space}/u);
  if (start === -1) return "";
  let end = text.length;
  while (/\p{White_Space}/u.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** @param limit The most parts, of which the last is the rest of the text. A negative one is no limit. */
export function split(text: string, separator: string, limit = -1n): string[] {
  const parts = separator === "" ? [...text] : text.split(separator);
  const count = Number(limit);
  if (count < 0 || parts.length <= count) return parts;
  return count === 0 ? [] : [...parts.slice(0, count - 1), parts.slice(count - 1).join(separator)];
}

/** Negative, zero or positive, in the order of code points. */
export function compareText(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
