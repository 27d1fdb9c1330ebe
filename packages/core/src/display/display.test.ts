import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatMeaning, meaningOf } from "./format.ts";
import { Guide } from "./guide.ts";
import { toHeadline, toolInWords } from "./headline.ts";
import { readDisplay, refuseDisplay } from "./hints.ts";
import { countMarks } from "./marks.ts";

const format = (value, hint, args = {}, path = []) => {
  const meaning = meaningOf(args, path, value, hint);
  return meaning && formatMeaning(meaning, "en-GB");
};

test.each([
  [120, { currency: "EUR" }, "120.00 EUR"],
  [120.005, { currency: "EUR" }, "120.005 EUR"],
  ["-90071992547409931.10", { currency: "EUR" }, "-90,071,992,547,409,931.10 EUR"],
  [12000, { currency: "EUR", minorUnits: true }, "120.00 EUR"],
  [12000, { currency: "JPY", minorUnits: true }, "12,000 JPY"],
  [12000, { currency: "HUF", minorUnits: true }, "120.00 HUF"],
  [1.5, { currency: "EUR", minorUnits: true }, undefined],
  [1e-30, { currency: "EUR" }, undefined],
  ["12 or so", { currency: "EUR" }, undefined],
  [[1], { currency: "EUR" }, undefined],
  [1, { currencyFrom: "missing" }, undefined],
])("money: %j with %j", (value, hint, shown) => expect(format(value, { format: "money", ...hint })).toBe(shown));

test("each item of a list has its own currency", () => {
  const args = { lines: [{ unit: "eur" }, { unit: "usd" }] };
  expect(format(1, { format: "money", currencyFrom: "lines.*.unit" }, args, ["lines", 1, "price"])).toBe("1.00 USD");
});

test("a time is read only when it surely is one", () => {
  expect(format("2024-05-20", { format: "time" })).toMatch(/^Mon,? 20 May 2024$/);
  expect(meaningOf({}, [], "2024-05-20T02:00:00+02:00", { format: "time" })).toEqual(
    meaningOf({}, [], 1716163200, { format: "time", unit: "seconds" }),
  );
  for (const value of ["2024-02-30", "2024-13-01", "2024-05-20T10:00:00", "tomorrow", 1716163200, null])
    expect(format(value, { format: "time" })).toBeUndefined();
});

test("a headline keeps values apart from its words, and cuts none short", () => {
  const args = { order: { id: "{note}" }, note: "x".repeat(81), list: [7] };
  expect(toHeadline("t", "Refund {order.id}{ list.0 } {note}{constructor}", Guide.none, args)).toMatchObject([
    "Refund ",
    { kind: "value", value: "{note}" },
    { kind: "value", value: 7 },
    " ",
    { kind: "large", name: "note" },
    { kind: "absent", name: "constructor" },
  ]);
  expect(["book_reservation@3f", "sendEmail", "_"].map(toolInWords)).toEqual(["Book reservation", "Send email", "_"]);
});

test("labels and order come through $ref, allOf and a nullable choice, and never from a real choice", () => {
  const guide = Guide.of(
    {
      allOf: [{ $ref: "#/$defs/base" }, { $ref: "#" }],
      properties: {
        z: { anyOf: [{ title: "Zed" }, { type: "null" }] },
        either: { oneOf: [{ title: "A" }, { title: "B" }] },
      },
      $defs: { base: { properties: { list: { items: { title: "Item" } } } } },
    },
    { fields: { "list.*.price": { label: "Price" } } },
  );
  expect(guide.entriesOf({ a: 1, list: [], z: 2 }).map(([name]) => name)).toEqual(["z", "list", "a"]);
  const item = guide.child("list").child(3);
  expect(
    [guide.child("z"), guide.child("either"), item, item.child("other"), item.child("price")].map(({ label }) => label),
  ).toEqual(["Zed", undefined, "Item", undefined, "Price"]);
});

test("no schema can leave an argument out", async () => {
  const key = fc.constantFrom("a", "b", "__proto__", "properties", "allOf", "items", "$ref", "title");
  const { object } = fc.letrec((tie) => ({
    object: fc.array(fc.tuple(key, tie("value")), { maxLength: 4 }).map(Object.fromEntries),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("#", 1, null, false),
      tie("object"),
      fc.array(tie("value"), { maxLength: 2 }),
    ),
  }));
  const property = fc.property(object, object, (schema, args) => {
    expect(new Map(Guide.of(schema, {}).entriesOf(args))).toEqual(new Map(Object.entries(args)));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  [{ fields: { amount: { hidden: true } } }, /display\.fields\.amount: .*"hidden"/],
  [{ headline: "Refund {amout}" }, /"amout" is not an argument.*"amount"/],
  [{ headline: "{order.idd}" }, /In place of "idd", there is "id"/],
  [{ headline: "{lines.*.sku}" }, /takes a position/],
  [{ fields: { "lines.sku": { label: "x" } } }, /there is a list/],
  [{ fields: { amount: { format: "money", currency: "EUO" } } }, /ISO 4217/],
  [{ headline: "Refund {amount" }, /display\.headline: has a brace/],
  [{ fields: { amount: { format: "money" } } }, /one of currency and currencyFrom/],
  [{ fields: { amount: { format: "html" } } }, /must be one of money, time, code/],
])("hints %j are refused", (display, message) => {
  expect(
    refuseDisplay(display, { properties: { amount: {}, order: { properties: { id: {} } }, lines: { type: "array" } } })
      ?.message,
  ).toMatch(message);
});

test("hints may be typed loosely", () => {
  expect(readDisplay({ fields: { amount: { format: " Money", currency: "eur " } } })).toEqual({
    fields: { amount: { format: "money", currency: "EUR" } },
  });
});

test("marks are counted in keys and values, by kind", () => {
  expect(
    countMarks({ "k\u202e": ["a\u200b\u200bb", { to: "pаy" }], blank: `a${" ".repeat(300)}b`, file: "\ta\r\n" }),
  ).toEqual({
    invisible: 2,
    bidirectional: 1,
    lookalike: 1,
    blankRuns: 1,
  });
});
