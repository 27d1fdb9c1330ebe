import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileCondition } from "./condition.ts";
import { begin } from "./runtime.ts";

/** True, false, or "error" for a condition that cannot be worked out. */
function answer(when, args) {
  const condition = compileCondition(when);
  try {
    return condition.holds(begin(args));
  } catch {
    return "error";
  }
}
const answers = (rows) =>
  test.each(rows)("%s with %j: %s", (when, args, expected) => expect(answer(when, args)).toBe(expected));

describe("unlike types cannot be compared", () => {
  answers([
    ["force == true", { force: "true" }, "error"],
    ["force == true", { force: 1 }, "error"],
    ["true == force", { force: [true] }, "error"],
    ["force != false", { force: "false" }, "error"],
    ["!(id == 7)", { id: "7" }, "error"],
    ["a == b", { a: {}, b: [] }, "error"],
    ["a == b'x'", { a: "x" }, "error"],
    ["type(a) == b", { a: "x", b: "string" }, "error"],
    ["at == timestamp(0)", { at: "1970-01-01T00:00:00Z" }, "error"],
    ['ttl == duration("1s")', { ttl: 1 }, "error"],
    ["id in [1, 2]", { id: "1" }, "error"],
    ['env in ["prod"]', { env: ["prod"] }, "error"],
    ['"admin" in roles', { roles: ["user", ["admin"]] }, "error"],
    ["7 in ids", { ids: ["7"] }, "error"],
    ["id in byId", { id: 7, byId: { 7: true } }, "error"],
    ["ids == [1, 2]", { ids: [1, "2"] }, "error"],
    ["[id] in [[1], [2]]", { id: "2" }, "error"],
    ["a == b", { a: { x: [{ y: true }] }, b: { x: [{ y: "true" }] } }, "error"],
    ["rows.exists(row, row.force == true)", { rows: [{ force: false }, { force: "true" }] }, "error"],
    ["rows.all(row, row != 0)", { rows: ["0", 1] }, "error"],
    ["rows.exists_one(row, row in [1])", { rows: [1, "1"] }, "error"],
    ["size(rows.filter(row, row == 1)) > 0", { rows: ["1"] }, "error"],
    ["(force == true ? 1 : 2) == 1", { force: "true" }, "error"],
    ["amount / parts > 500", { amount: 0, parts: 0 }, "error"],
    ["amount % parts != 0", { amount: 1, parts: 0 }, "error"],
  ]);
});

describe("null, numbers of any kind, and what is certain anyway still compare", () => {
  answers([
    ["force == true", { force: null }, false],
    ["note != null", { note: "x" }, true],
    ["note == null", { note: null }, true],
    ["id in [1, null]", { id: null }, true],
    ["id in [1, null]", { id: 2 }, false],
    ["id in byId", { id: null, byId: {} }, false],
    ["id == 7 && id == 7.0 && id == 7u && id in [7u] && [id] == [7]", { id: 7 }, true],
    ["id == 9007199254740993", { id: 9007199254740992 }, false],
    ['"admin" in roles', { roles: [1, "admin"] }, true],
    ['"admin" in roles', { roles: { admin: null } }, true],
    ["id in []", { id: 1 }, false],
    ["ids == [1, 2]", { ids: ["1"] }, false],
    ["ids == [1, 2]", { ids: ["1", 3] }, false],
    ["a == b", { a: { x: 1 }, b: { y: 1 } }, false],
    ["a == b", { a: { x: [1], y: null }, b: { y: null, x: [1] } }, true],
    ["type(force) == bool && force == true", { force: "true" }, false],
    ["type(a) != type(b)", { a: 1, b: "1" }, true],
  ]);
});

describe("text is read as CEL defines it", () => {
  answers([
    ['to.lowerAscii().endsWith("@kelvin.com")', { to: "a@\u212Aelvin.com" }, false],
    ['to.lowerAscii() == "tacoc\u00c6t"', { to: "TacoC\u00c6t" }, true],
    ['to.upperAscii() == "ADMINS"', { to: "adm\u0131n\u017f" }, false],
    ['to.upperAscii() == "STRA\u00dfE"', { to: "stra\u00dfe" }, true],
    ['to.trim() == "a"', { to: "\ufeffa" }, false],
    ['to.trim() == "a b"', { to: "\u0085\u00a0\ta b\u3000\n\u0085" }, true],
    ['to.trim() == ""', { to: "  " }, true],
    ['to.split("") == ["a", "😀"] && size(to) == 2', { to: "a😀" }, true],
    ['to.split("", 2) == ["😀", "😀b"]', { to: "😀😀b" }, true],
    [
      'to.split(",", 2) == ["a", "b,c"] && to.split(",", 0) == [] && size(to.split(",", -1)) == 3',
      { to: "a,b,c" },
      true,
    ],
    ["a < b && b >= a", { a: "\uff5e", b: "😀" }, true],
    ['to.matches("^.$")', { to: "😀" }, true],
    ["int(n) > 0", { n: 1e19 }, "error"],
  ]);

  test("in the order of its code points", async () => {
    const text = fc.string({ unit: fc.constantFrom("a", "\ud7ff", "\ue000", "\uffff", "😀", "😁"), maxLength: 3 });
    const property = fc.property(text, text, (a, b) => {
      expect(answer("a < b", { a, b })).toBe(Buffer.compare(Buffer.from(a), Buffer.from(b)) < 0);
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("a timestamp is RFC 3339, to the nanosecond", () => {
  answers(
    [
      "2030-02-31T00:00:00Z",
      "2030-02-29T00:00:00Z",
      "2100-02-29T00:00:00Z",
      "2030-04-31T00:00:00Z",
      "2030-01-01T24:00:00Z",
      "2030-01-01T23:59:60Z",
      "2030-01-01T00:00:00+24:00",
      "2030-01-01T00:00:00",
      "0001-01-01T00:00:00+00:01",
      "9999-12-31T23:59:59-00:01",
      1_900_000_000,
    ].map((at) => ["timestamp(at) > timestamp(0)", { at }, "error"]),
  );
  const after = 'timestamp(at) > timestamp("2030-01-01T00:00:00Z")';
  answers([
    [after, { at: "2030-01-01T00:00:00.123456+00:00" }, true],
    [after, { at: "2030-01-01T00:00:00.000000001Z" }, true],
    [after, { at: "2030-01-01T05:29:59.999999999+05:30" }, false],
    [after, { at: "2029-12-31T23:30:00-00:31" }, true],
    [after, { at: "2032-02-29t00:00:00z" }, true],
    [after, { at: "0001-01-01T00:00:00Z" }, false],
    ['timestamp(int(at)) in [timestamp("1970-01-01T01:01:00+01:00")]', { at: 60 }, true],
    ['timestamp(at) - timestamp(0) == duration("-1ns")', { at: "1969-12-31T23:59:59.999999999Z" }, true],
    ['timestamp(at) + duration("1us") - duration("1ns") > timestamp(at)', { at: "2030-01-01T00:00:00Z" }, true],
    ['timestamp(at) + duration("1s") > timestamp(0)', { at: "9999-12-31T23:59:59Z" }, "error"],
  ]);
});

describe("a duration is exact, and fits in 64 bits of nanoseconds", () => {
  answers([
    ['duration(ttl) == duration("0s")', { ttl: "0" }, true],
    ['duration(ttl) == duration("1500ms")', { ttl: "1.s.5s" }, true],
    ['duration(ttl) == duration("2us")', { ttl: "1\u00b5s1\u03bcs" }, true],
    ['duration(ttl) + duration("1s") == duration("-500ms")', { ttl: "-1.5s" }, true],
    ['duration(ttl) - duration("1.5s") == duration("-0.5s")', { ttl: "1s" }, true],
    ['duration(ttl) > duration("87600h")', { ttl: "87600h1ns" }, true],
    ['duration(ttl) + duration(ttl) > duration("1h")', { ttl: "2000000h" }, "error"],
    ...["320000000000s", "1d", "1", "s", ".s", "", "1h 1m", "1h-1m", 60].map((ttl) => [
      'duration(ttl) > duration("1h")',
      { ttl },
      "error",
    ]),
  ]);
});
