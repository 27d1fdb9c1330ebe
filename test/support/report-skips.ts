/** Ends the run by naming what `needs.ts` found missing, the tests that were skipped for it, and how to get it. */
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDir } from "@counterfoil/sdk/testing";

export default function setup({ provide }) {
  const folder = scratchDir();
  const skipsFile = join(folder, "skips.jsonl");
  writeFileSync(skipsFile, "");
  provide("skipsFile", skipsFile);

  return () => {
    const lines = new Set(readFileSync(skipsFile, "utf8").split("\n").filter(Boolean).sort());
    rmSync(folder, { recursive: true });
    const skips = [...lines].map((line) => JSON.parse(line));
    if (skips.length > 0) console.log("Some tests were skipped, because this machine lacks:\n");
    for (const [title, how] of new Map(skips.map((skip) => [skip.title, skip.how]))) {
      const files = skips.filter((skip) => skip.title === title).map(({ file }) => `    ${file}\n`);
      console.log(`  ${title}. To get it: ${how}\n${files.join("")}`);
    }
  };
}
