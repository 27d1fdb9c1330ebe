/** Type-checks a draft policy against tool schemas. A saved policy is not checked: it must load if tools change. */

import type { JsonObject } from "../json/value.ts";
import { Refusal } from "../refusal.ts";
import { compileGlob } from "../text/glob.ts";
import { quote, toLine } from "../text/visible.ts";
import type { Rule } from "./document.ts";
import { ANYTHING, SchemaReader, type Shape } from "./shape.ts";
import { ConditionError, typeCheck } from "./type-check.ts";

const MAX_NAMED = 5;

/** The registered tools to check a rule's condition against. It is empty if any of its globs matches no tool yet. */
export function toolsOf({ when, tools = ["*"] }: Rule, registered: readonly string[]): string[] {
  const matched = when === undefined ? [] : tools.map((glob) => registered.filter(compileGlob(glob)));
  return matched.some((names) => names.length === 0) ? [] : [...new Set(matched.flat())];
}

function findMistake(when: string, args: Shape): string | undefined {
  try {
    typeCheck(when, args);
    return undefined;
  } catch (error) {
    if (error instanceof ConditionError) return toLine(error.message);
    throw error;
  }
}

/**
 * Returns a Refusal for the first rule whose condition fits no version of any of its tools.
 *
 * @param schemas For each registered tool's name, the schemas of its versions. Only those of `toolsOf` are read.
 */
export function refuseMistakes(
  rules: readonly Rule[],
  schemas: ReadonlyMap<string, JsonObject[]>,
): Refusal | undefined {
  const registered = [...schemas.keys()];
  const reader = new SchemaReader();
  const shapes = new Map([["", ANYTHING]]);
  for (const [index, rule] of rules.entries()) {
    if (rule.when === undefined) continue;
    const names = toolsOf(rule, registered);
    const args = shapes.get(names.join()) ?? reader.argumentsOf(names.flatMap((name) => schemas.get(name) ?? []));
    shapes.set(names.join(), args);
    const mistake = findMistake(rule.when, args);
    if (!mistake) continue;

    const others = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
    const source =
      mistake === findMistake(rule.when, ANYTHING)
        ? ""
        : ` This goes by the schema of ${names.slice(0, MAX_NAMED).join(", ")}${others}. If that is about to change, register the new definition first.`;
    return new Refusal("INVALID_INPUT", `Rule ${index + 1} (${quote(rule.name)}), when: ${mistake}.${source}`);
  }
  return undefined;
}
