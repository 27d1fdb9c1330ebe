import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compileGlob } from "./glob.ts";

test("a glob matches what the equivalent regular expression does", async () => {
  const from = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  const property = fc.property(from("ab.*"), from("ab."), (glob, text) => {
    const reference = new RegExp(`^${glob.replaceAll(".", "\\.").replaceAll("*", ".*")}$`);
    expect(compileGlob(glob)(text)).toBe(reference.test(text));
  });
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});
