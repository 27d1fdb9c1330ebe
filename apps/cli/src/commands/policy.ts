import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { limits } from "@counterfoil/core";
import { describeOutcome } from "@counterfoil/core/policy";
import { toLine } from "@counterfoil/core/text";
import { getPolicy, previewPolicy, setPolicy } from "@counterfoil/db/access";
import { typedPath } from "../typed-path.ts";
import { type InTenant, inTenant, printRows } from "./operator.ts";

export function policyExport(options: InTenant): Promise<void> {
  return inTenant(
    options,
    async (store, { tenant }) => void process.stdout.write((await getPolicy(store, tenant)).source),
  );
}

export async function policyApply(file: string, options: InTenant & { dryRun?: true }): Promise<void> {
  // Read one byte more than the limit, which is enough to tell that the file is too large.
  const bytes = await buffer(createReadStream(typedPath(file), { end: limits.policyBytes }));
  if (bytes.length > limits.policyBytes)
    throw new Error(`${file} is larger than the ${limits.policyBytes} bytes that a policy may take.`);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error(`${file} is not UTF-8. Save it as UTF-8.`);
  const source = new TextDecoder().decode(bytes);
  const warn = (warnings: string[]): void => {
    for (const warning of warnings) console.error(`Warning: ${toLine(warning)}`);
  };

  await inTenant(options, async (store, by) => {
    if (!options.dryRun) {
      const { version, changed, warnings } = await setPolicy(store, by, { source });
      warn(warnings);
      return console.log(changed ? `Version ${version} is in force.` : `Nothing changed: this is version ${version}.`);
    }
    const { requests, warnings } = await previewPolicy(store, by, source);
    const differing = requests.filter(({ differs }) => differs);
    warn(warnings);
    printRows(
      differing.map(({ tool, actor, current, draft }) => [
        tool,
        actor,
        `${describeOutcome(current)} -> ${describeOutcome(draft)}`,
      ]),
    );
    console.log(
      `The policy is valid. It would treat ${differing.length} of the last ${requests.length} requests differently. Nothing was changed.`,
    );
  });
}
