import { expect, test } from "vitest";
import { DigestSet } from "./digest-set.ts";

test("a text is new once, however far the set has grown", () => {
  const seen = new DigestSet();
  const addAll = () => new Set(Array.from({ length: 5000 }, (_, n) => seen.add(`req_${n}`)));
  expect([addAll(), addAll()]).toEqual([new Set([true]), new Set([false])]);
});
