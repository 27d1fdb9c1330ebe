import { isDeepStrictEqual } from "node:util";
import { quote } from "@counterfoil/core/text";
import { describeAction, type Invocation } from "./action.ts";
import type { Digests } from "./digests.ts";
import { Stop } from "./stop.ts";
import type { Action } from "./tool.ts";

export class Changed extends Stop {
  /** Absent if the command can no longer be described, as when its executable is gone. */
  readonly action: Action | undefined;

  constructor(what: string, action?: Action) {
    super("changed", `The command has changed since it was proposed: ${what}`);
    this.action = action;
  }
}

function partsOf({ files, ...rest }: Action): Map<string, unknown> {
  return new Map<string, unknown>([
    ...Object.entries(rest).map(([name, value]) => [`the ${name}`, value] as const),
    ...files.map((file) => [quote(file.name), file] as const),
  ]);
}

export async function findChange(
  approved: Action,
  invocation: Invocation,
  digests: Digests,
): Promise<Changed | undefined> {
  const now = await describeAction(invocation, digests).catch((error: Error) => new Changed(error.message));
  if (now instanceof Changed) return now;
  if (isDeepStrictEqual(approved, now)) return undefined;
  const [before, after] = [partsOf(approved), partsOf(now)];
  const names = [...new Set([...before.keys(), ...after.keys()])];
  const differing = names.filter((name) => !isDeepStrictEqual(before.get(name), after.get(name)));
  return new Changed(`${differing.join(", ")}.`, now);
}
