/** CEL's string functions, where the library wrongly uses JavaScript's case, white space or UTF-16 rules. */

export const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);

export function lowerAscii(text: string): string {
  return isAscii(text) ? text.toLowerCase() : text.replace(/[A-Z]+/g, (run) => run.toLowerCase());
}

export function upperAscii(text: string): string {
  return isAscii(text) ? text.toUpperCase() : text.replace(/[a-z]+/g, (run) => run.toUpperCase());
}

/** Trims Unicode white space. Unlike JavaScript's `trim`, it removes U+0085 and keeps U+FEFF. */
export function trim(text: string): string {
  const start = text.search(/\P{White_Space}/u);
  if (start === -1) return "";
  let end = text.length;
  while (/\p{White_Space}/u.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** @param limit The maximum number of parts; the last holds the rest of the text. Negative means no limit. */
export function split(text: string, separator: string, limit = -1n): string[] {
  const parts = separator === "" ? [...text] : text.split(separator);
  const count = Number(limit);
  if (count < 0 || parts.length <= count) return parts;
  return count === 0 ? [] : [...parts.slice(0, count - 1), parts.slice(count - 1).join(separator)];
}

/** Compares strings by code point. JavaScript's `<` compares UTF-16 units, which gives a different order. */
export function compareText(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
