/** `npm run faults -- --receipts N --faults M --seed S`: see docs/performance.md. */
import { parseArgs } from "node:util";
import { machine } from "../bench/timings.ts";
import { faketime } from "./postgres.ts";
import { runFaults } from "./run.ts";

const SHOWN = 30;

const { values } = parseArgs({
  options: {
    receipts: { type: "string", default: "10000" },
    faults: { type: "string", default: "25" },
    seed: { type: "string", default: crypto.randomUUID().slice(0, 8) },
  },
});

function wholeNumber(name: "receipts" | "faults"): number {
  if (/^\d+$/.test(values[name].trim())) return Number(values[name]);
  console.error(`--${name} must be a whole number, in digits only.`);
  process.exit(2);
}

const plan = { receipts: wholeNumber("receipts"), faults: wholeNumber("faults"), seed: values.seed.trim() };
console.log(`${machine}\nSeed ${plan.seed}`);
if (!faketime) console.warn("The clock will not be moved: install Debian's libfaketime.");

const { counts, violations } = await runFaults({ ...plan, log: console.log });
console.log();
for (const name of Object.keys(counts).sort()) console.log(`${String(counts[name]).padStart(9)}  ${name}`);
for (const { rule, detail } of violations.slice(0, SHOWN)) console.error(`${rule}: ${detail}`);
console.log(`\n${violations.length} violations in ${Math.round(process.uptime())} s, with seed ${plan.seed}.`);
process.exit(violations.length > 0 ? 1 : 0);
