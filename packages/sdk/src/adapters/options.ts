import { checkWait } from "../decision.ts";
import { type CounterfoilError, invalidInput } from "../error.ts";
import { checkHooks, type Gate, type ToolOptions } from "../gate.ts";
import type { CallOptions } from "../types.ts";

type Args = Record<string, unknown>;

/** A value, or a function that reads it from what the framework knows of a call. */
export type PerCall<Context> = string | ((context: Context) => string | Promise<string>);

/** Parsed arguments as they are proposed, which is with a Date as its ISO text. */
export type Proposed<Value> = Value extends Date
  ? string
  : Value extends object
    ? { [Key in keyof Value]: Proposed<Value[Key]> }
    : Value;

/** The hooks are methods, so that where a tool's name does not tell its arguments, you can state their type. */
export interface ToolSettings<Given = Args> extends Partial<Pick<ToolOptions<Args, Args>, "name" | "display">> {
  /** Your own rule, such as ownership. It is asked before proposing and again just before the effect, and only `true` passes. */
  authorize?(actor: string, args: Given, context: object): boolean | Promise<boolean>;
  /** The addresses of those who may decide this action. */
  approvers?(args: Given, actor: string): string[] | Promise<string[]>;
  reportWithinSeconds?: number;
}

type ToolCall<Context, ArgsByName> = {
  [Name in keyof ArgsByName]: { tool: Name; args: ArgsByName[Name]; context: Context };
}[keyof ArgsByName];

export interface AdapterOptions<Context, ArgsByName = Record<string, Args>>
  extends Pick<CallOptions, "onPending" | "waitMs" | "requestTtlSeconds" | "receiptTtlSeconds"> {
  /** Why the call is wanted, for the approver: a text, or a function of the call. */
  reason?: string | ((call: ToolCall<Context, ArgsByName>) => string | undefined | Promise<string | undefined>);
  /** Gets each error that the model cannot mend, such as a refused key. By default it is written to standard error. */
  onError?: (error: unknown, call: { tool: string }) => void;
  /** Default: `createGate()`. */
  gate?: Gate;
  /** Pause the run through the framework's own mechanism, instead of waiting in place. */
  pause?: boolean;
  /** On whose behalf the tools run. Default: the key's name. */
  actor?: PerCall<Context>;
  /** Your id for the conversation. Without it, two identical conversations can be mistaken for a replay of one. */
  conversation?: PerCall<Context>;
  /** Settings for single tools, by the name that the model knows. */
  tools?: { [Name in keyof ArgsByName]?: ToolSettings<ArgsByName[Name]> };
}

const OPTIONS: (keyof AdapterOptions<never>)[] = [
  "gate",
  "pause",
  "actor",
  "conversation",
  "tools",
  "onPending",
  "onError",
  "waitMs",
  "reason",
  "requestTtlSeconds",
  "receiptTtlSeconds",
];

const TOOL_SETTINGS: (keyof ToolSettings)[] = ["name", "display", "authorize", "approvers", "reportWithinSeconds"];

/** A misspelt `actor`, or tool name, would otherwise leave a restriction unapplied. */
export function checkOptions(options: AdapterOptions<never>, names: string[]): void {
  const check = (given: object, known: string[], kind: string): void => {
    const unknown = Object.keys(given).find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw invalidInput(`guardTools has no ${kind} "${unknown}". There are ${known.join(", ")}.`);
  };
  check(options, OPTIONS, "option");
  check(options.tools ?? {}, names, "tool");
  checkWait(options);
  // Check now: during a call, the framework would pass the error to the model and not to the developer.
  for (const [name, settings = {}] of Object.entries(options.tools ?? {})) {
    check(settings, TOOL_SETTINGS, "setting for a tool named");
    checkHooks({ ...settings, name });
  }
}

export async function readPerCall<Context>(
  options: AdapterOptions<Context>,
  name: "actor" | "conversation",
  context: Context,
): Promise<string | undefined> {
  const option = options[name];
  if (option === undefined) return undefined;
  const value = typeof option === "function" ? await option(context) : option;
  // An undefined actor would default to the key's name, and so act as the service itself.
  if (typeof value !== "string") throw invalidInput(`The ${name} must be a string.`);
  return value;
}

export function cannotGuard(name: unknown, why: string): CounterfoilError {
  return invalidInput(`The tool "${name}" cannot be guarded: ${why}`);
}
