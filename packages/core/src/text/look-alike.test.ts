import * as fc from "fast-check";
import unhomoglyph from "unhomoglyph";
import { expect, test } from "vitest";
import { toMarkedPieces } from "./look-alike.ts";
import { piecesToLine } from "./visible.ts";

const marked = (text) => piecesToLine(toMarkedPieces(text));

test.each([
  "รายงานที่สำคัญ ๒๕๖๗",
  "PDFノートを公開します。（重要）",
  "نشر التقرير ١٥",
  "שלום עולם",
  "Перевод с карты на счёт",
  "Καλημέρα κόσμε",
  "보고서를 게시합니다",
  "रिपोर्ट प्रकाशित करें",
  "Größe, ação, Việt, smørrebrød, æble, ışık",
  "Don’t “pay” 3–5 — or 2 × 4 m², 10 μs…",
  "👩🏽‍💻 ❤️ 1️⃣ 🇹🇭",
])("%j is left alone", (text) => expect(marked(text)).toBe(text));

test.each([
  ["pаypal.example", "p<U+0430>ypal.example"],
  ["сор.example", "<U+0441><U+043E><U+0440>.example"],
  ["Renё banк", "Ren<U+0451> ban<U+043A>"],
  ["жpж", "ж<U+0070>ж"],
  ["жοж", "ж<U+03BF>ж"],
  ["文аdmin", "文<U+0430>dmin"],
  ["ｒm 𝐚 ﬁle", "<U+FF52>m <U+1D41A> <U+FB01>le"],
  ["rm –rf a∕b", "rm <U+2013>rf a<U+2215>b"],
  ["1٥0", "1<U+0665>0"],
  ["cafe\u0301", "caf<U+0065 U+0301>"],
  ["\u212b \u1112\u1161\u11ab", "<U+212B> <U+1112 U+1161 U+11AB>"],
  ["adi\u0307n", "ad<U+0069 U+0307>n"],
])("%j is marked", (text, line) => expect(marked(text)).toBe(line));

test("two texts that an eye would confuse never have the same marks", async () => {
  const TWINS = [
    ...[
      ["a", "а", "α", "ａ"],
      ["o", "о", "ο", "օ"],
      ["p", "р", "ρ"],
      ["c", "с", "ϲ"],
      ["-", "‐", "−"],
      ["/", "∕"],
    ],
    ...[
      ["é", "e\u0301"],
      ["й", "и\u0306"],
      [" ", "\u00a0"],
      ["", "\u200b", "\u2060"],
      ["ж"],
      ["λ"],
      ["文"],
      ["z"],
      ["."],
    ],
  ];
  const pair = fc
    .constantFrom(...TWINS)
    .chain((twins) => fc.tuple(fc.constantFrom(...twins), fc.constantFrom(...twins)));
  // What is left of a text for someone who cannot tell twins apart, but can read a label.
  const seen = (text) =>
    toMarkedPieces(text)
      .map((piece) =>
        piece.codePoint ? `<${piece.codePoint} ${piece.count}>` : unhomoglyph(piece.text.normalize("NFD")),
      )
      .join("");
  const property = fc.property(fc.array(pair, { maxLength: 7 }), (pairs) => {
    const [left, right] = [0, 1].map((side) => pairs.map((twins) => twins[side]).join(""));
    expect(seen(left) === seen(right)).toBe(left === right);
  });
  await fc.assert(property, { seed: 1, numRuns: 20_000 });
});
