import { toolName } from "../gate/tool-name.ts";
import type { Json, JsonObject } from "../json/value.ts";
import { type Meaning, meaningOf } from "./format.ts";
import { type Guide, member } from "./guide.ts";

export const PLACEHOLDER = /\{([^{}]+)\}/g;

const MAX_LENGTH = 80;
const MAX_GLANCED = 4;

export type Scalar = string | number | boolean | null;

/** An argument's place in a headline. A value too large to fit is shown by name, and never truncated. */
export type Slot = { name: string } & (
  | { kind: "value"; value: Scalar; meaning?: Meaning }
  | { kind: "absent" | "large" }
);

/** Template text is a string and each argument a Slot, so the page can style them so that neither mimics the other. */
export type Headline = (string | Slot)[];

export function slotAt(args: JsonObject, root: Guide, name: string, steps: string[]): Slot {
  const path: (string | number)[] = [];
  let [value, guide]: [Json | undefined, Guide] = [args, root];
  for (const typed of steps) {
    if (value === undefined) break;
    const step: string | number = Array.isArray(value) ? Number(typed) : typed;
    path.push(step);
    [value, guide] = [member(value, step), guide.child(step)];
  }
  if (value === undefined) return { name, kind: "absent" };
  if (typeof value === "object" && value !== null) return { name, kind: "large" };
  if (typeof value === "string" && (value.length > MAX_LENGTH || value.includes("\n"))) return { name, kind: "large" };
  return { name, kind: "value", value, meaning: meaningOf(args, path, value, guide.hint) };
}

/** @example toolInWords("book_reservation@3f2a"); // "Book reservation" */
export function toolInWords(tool: string): string {
  const spaced = toolName(tool).replace(/([a-z])([A-Z])(?=[a-z])/g, (_, end, start) => `${end} ${start.toLowerCase()}`);
  const words = spaced.replace(/[_.:/-]+/g, " ").trim() || spaced;
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Fills a headline template with arguments. Without a template, the headline is the tool's name in words. */
export function toHeadline(tool: string, template: string | undefined, guide: Guide, args: JsonObject): Headline {
  if (template === undefined) return [toolInWords(tool)];
  return template.split(PLACEHOLDER).flatMap((part, index): Headline => {
    if (index % 2 === 0) return part ? [part] : [];
    return [slotAt(args, guide, part.trim(), part.trim().split("."))];
  });
}

/** The first few short arguments. A list shows them to tell apart requests whose tool has no headline. */
export function glanceAt(guide: Guide, args: JsonObject): Slot[] {
  return guide
    .entriesOf(args)
    .slice(0, 20)
    .map(([name]) => slotAt(args, guide, name, [name]))
    .filter(({ kind, name }) => kind === "value" && name.length <= MAX_LENGTH)
    .slice(0, MAX_GLANCED);
}
