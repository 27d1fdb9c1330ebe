import * as fc from "fast-check";
import { expect, test } from "vitest";
import { directionOf, toPhrases } from "./direction.ts";
import { toMarkedPieces } from "./marked.ts";
import { characterOf, piecesToLine } from "./visible.ts";

const marked = (text, isName) =>
  piecesToLine(
    toMarkedPieces(text, isName).map((piece) => (piece.kind === "punycode" ? { text: `[${piece.text}]` } : piece)),
  );

test.each([
  ["billing@mıcrosoft.com", "billing@m<U+0131>crosoft.com[xn--mcrosoft-tkb.com]"],
  ["See https://ạpple.com/é.", "See https://<U+1EA1>pple.com[xn--pple-4q5a.com]/é."],
  ["jöhn@example.com", "j<U+00F6>hn@example.com"],
  ["Renё banк", "Ren<U+0451> ban<U+043A>"],
  ["аο1", "<U+0430><U+03BF>1"],
  ["жpж", "ж<U+0070>ж"],
  ["жοж", "ж<U+03BF>ж"],
  ["文аdmin", "文<U+0430>dmin"],
  ["rm –rf a∕b", "rm <U+2013>rf a<U+2215>b"],
  ["1٥0", "1<U+0665>0"],
  ["שלום\u202e 5", "שלום<U+202E> 5"],
  ["שלום\u200f 5", "שלום<U+200F> 5"],
])("%j is marked", (text, line) => expect(marked(text)).toBe(line));

test("a name is judged strictly, and the same text as prose is not", () => {
  expect([marked("a\u00a0b", true), marked("a\u00a0b")]).toEqual(["a<U+00A0>b", "a\u00a0b"]);
});

const phrases = (text) =>
  toPhrases(text, toMarkedPieces(text), directionOf(text))
    .map((part) => (part.kind === "phrase" ? `{${piecesToLine(part.pieces)}}` : piecesToLine([part])))
    .join("");

test.each([
  ["استرداد 50 من أصل 500", "rtl", "استرداد 50 من أصل 500"],
  ["احذف /etc/hosts الآن", "rtl", "احذف {/etc/hosts} الآن"],
  [
    "The note that came says استرداد 50\u00a0من أصل 500 today",
    "ltr",
    "The note that came says {استرداد 50\u00a0من أصل 500} today",
  ],
  ["قبل يوم 2027-01-05", "rtl", "قبل يوم {2027-01-05}"],
  ["העבר לחשבון DE89 3704 0044 או 4111 1111", "rtl", "העבר לחשבון {DE89 3704 0044} או {4111 1111}"],
  ["# מחק את הקובץ\nseq 1 10", "ltr", "# {מחק את הקובץ}<U+000A>seq 1 10"],
  ["mv ישן חדש", "ltr", "mv {ישן חדש}"],
  ["send א 100 200", "ltr", "send {א} 100 200"],
  ["א 100 200 א", "ltr", "{א} 100 200 {א}"],
  ["mv the file אב 1 2", "ltr", "mv the file {אב} 1 2"],
  ["שלום/עולם/1", "ltr", "{שלום}/{עולם}/1"],
])("%j is laid out %s", (text, direction, grouped) => {
  expect([directionOf(text), phrases(text)]).toEqual([direction, grouped]);
});

test("the pieces add up to the text, and hold no raw control character", async () => {
  const unit = fc.oneof(
    fc.constantFrom(..." \n.@/a1аıאבم文\u00a0\u200c\u200f\u202e\u0301\ufe0f\u034f", "://", ".com", "אב "),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const restore = (piece) => {
    if (piece.kind === "phrase") return piece.pieces.map(restore).join("");
    expect(piece.text ?? "").not.toMatch(/\p{Bidi_Control}/u);
    return piece.kind === "punycode" ? "" : (piece.text ?? characterOf(piece.codePoint).repeat(piece.count ?? 1));
  };
  const property = fc.property(fc.string({ unit, maxLength: 20 }), fc.boolean(), (text, isName) => {
    expect(toPhrases(text, toMarkedPieces(text, isName), directionOf(text)).map(restore).join("")).toBe(text);
  });
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});

test("an ASCII identifier with any letters swapped for their twins is marked", async () => {
  const TWINS = { a: "аαａ𝐚", o: "оοօ", p: "рρ", c: "сϲ", i: "іı", e: "е", "-": "‐−", "/": "∕／" };
  const names = fc.constantFrom(
    "copia",
    "api-scope",
    "/opt/app",
    "a_pie",
    "ceo@acme.com",
    "https://ocean.io",
    "pipe.exe",
  );
  const property = fc.property(names, fc.array(fc.nat(7), { minLength: 20 }), (name, picks) => {
    const fake = name.replace(/(?<!:\/?)./g, (letter, at) => [...(TWINS[letter] ?? "")][picks[at]] ?? letter);
    const isMarked = toMarkedPieces(fake).some(({ kind }) => kind === "lookalike");
    expect([fake, isMarked]).toEqual([fake, fake !== name]);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});
