import { isDeepStrictEqual } from "node:util";
import { quote } from "@counterfoil/core/text";
import { describeAction, type Invocation } from "./action.ts";
import { Refusal } from "./errors.ts";
import type { FileHasher } from "./hasher.ts";
import type { Action } from "./tool.ts";

export class CommandChanged extends Refusal {
  /** Absent if the command can no longer be described, as when its executable is gone. */
  readonly action: Action | undefined;

  constructor(what: string, action?: Action) {
    super("changed", `The command has changed since it was proposed: ${what}`);
    this.action = action;
  }
}

function labelledParts({ files, ...rest }: Action): Map<string, unknown> {
  return new Map<string, unknown>([
    ...Object.entries(rest).map(([name, value]) => [`the ${name}`, value] as const),
    ...files.map((file) => [quote(file.name), file] as const),
  ]);
}

export async function findChange(
  approved: Action,
  invocation: Invocation,
  hasher: FileHasher,
): Promise<CommandChanged | undefined> {
  const now = await describeAction(invocation, hasher).catch((error: Error) => new CommandChanged(error.message));
  if (now instanceof CommandChanged) return now;
  if (isDeepStrictEqual(approved, now)) return undefined;
  const [before, after] = [labelledParts(approved), labelledParts(now)];
  const names = [...new Set([...before.keys(), ...after.keys()])];
  const differing = names.filter((name) => !isDeepStrictEqual(before.get(name), after.get(name)));
  return new CommandChanged(`${differing.join(", ")}.`, now);
}
