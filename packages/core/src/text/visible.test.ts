import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toLine, toPieces } from "./visible.ts";

test.each([
  "รายงานที่สำคัญ",
  "文書を公開します。",
  "نشر التقرير",
  "👩🏽‍💻 ❤️ 1️⃣ 🇹🇭 🏴󠁧󠁢󠁳󠁣󠁴󠁿",
  "e\u0301",
  "Hello.  Bye,\n\n    indented",
])("%j is left alone", (text) => {
  expect(toPieces(text)).toEqual([{ kind: "text", text }]);
});

test.each([
  ["a\u200bb", "a<U+200B>b"],
  ["k\u202e", "k<U+202E>"],
  ["\x1b[0m\r\n", "<U+001B>[0m<U+000D><U+000A>"],
  ["a\u00a0b\u3164\u2800\u2028\ue000", "a<U+00A0>b<U+3164><U+2800><U+2028><U+E000>"],
  ["\u{1d159}", "<U+1D159>"],
  ["\0\0\0", "<U+0000 x3>"],
  // Ways to smuggle data inside what looks like one emoji.
  ["😀\u{e0068}\u{e0069}", "😀<U+E0068><U+E0069>"],
  ["❤️\ufe0f\ufe01", "❤️<U+FE0F><U+FE01>"],
  ["1\u200d2", "1<U+200D>2"],
])("%j is labelled", (text, line) => expect(toLine(text)).toBe(line));

test.each([`echo a${" ".repeat(300)}TAIL`, `a${"\n".repeat(200)}b`, `a${" \n".repeat(9)}b`, " a", "a ", "a\n", " "])(
  "a blank run is marked in %j",
  (text) => {
    const unmarked = toPieces(text).flatMap((piece) => (piece.kind === "blank" ? [] : piece.text));
    expect(unmarked.join("")).toBe(text.replace(/\s{2,}|^\s|\s$/g, ""));
  },
);

test("the pieces add up to the text", async () => {
  const unit = fc.oneof(
    fc.constantFrom(" ", "\n", "\u200d", "\ufe0f", "❤", "a"),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const restore = ({ text, codePoint, count }) =>
    text ?? String.fromCodePoint(Number.parseInt(codePoint.slice(2), 16)).repeat(count);
  const property = fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
    expect(toPieces(text).map(restore).join("")).toBe(text);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
