import type { JsonObject } from "../json/value.ts";
import { decimalOf, plainText } from "./format.ts";
import { type Display, Guide } from "./guide.ts";
import { glanceAt, type Headline, type Slot, slotAt, toHeadline } from "./headline.ts";

/** The parts of a tool's definition that say how to show its arguments. */
export interface ToolDisplay {
  inputSchema: JsonObject;
  display: Display;
}

/** What a row of a list shows of an action. */
export interface Summary {
  headline: Headline;
  /** The first few short arguments, if the tool has no headline of its own. */
  glance: Slot[];
  /** The action's main sum of money as decimal text, for matching against a ledger. */
  amount: string | null;
  currency: string | null;
}

/** A list does not parse longer arguments. It reads their summary from the search index. */
export const MAX_LISTED_ARGS_BYTES = 16 * 1024;

const guides = new WeakMap<ToolDisplay, Guide>();

export function guideOf(tool: ToolDisplay): Guide {
  if (!guides.has(tool)) guides.set(tool, Guide.of(tool.inputSchema, tool.display));
  return guides.get(tool) as Guide;
}

/** The first amount in the headline or the hints. Without one, the arguments named `amount` and `currency`, as they are. */
function mainAmount(headline: Headline, tool: ToolDisplay, args: JsonObject): Pick<Summary, "amount" | "currency"> {
  const hinted = Object.entries(tool.display.fields ?? {}).flatMap(([path, { format }]) =>
    format === "money" ? slotAt(args, guideOf(tool), path, path.split(".")) : [],
  );
  for (const part of [...headline, ...hinted]) {
    const meaning = typeof part !== "string" && part.kind === "value" ? part.meaning : undefined;
    if (meaning?.kind === "money") return { amount: decimalOf(meaning), currency: meaning.currency };
  }
  const text = (name: string, form: RegExp): string | null => form.exec(plainText(args[name]))?.[0] ?? null;
  const amount = text("amount", /^-?\d{1,30}(\.\d{1,30})?$/);
  return { amount, currency: amount && (text("currency", /^[a-z]{3}$/i)?.toUpperCase() ?? null) };
}

/** The summary of an action whose arguments are erased, or are not for this reader: only the tool's name. */
export function summarizeTool(toolId: string): Summary {
  return { headline: toHeadline(toolId, undefined, Guide.none, {}), glance: [], amount: null, currency: null };
}

export function summarize(toolId: string, tool: ToolDisplay, args: JsonObject): Summary {
  const { headline: template } = tool.display;
  const headline = toHeadline(toolId, template, guideOf(tool), args);
  return { headline, glance: template ? [] : glanceAt(guideOf(tool), args), ...mainAmount(headline, tool, args) };
}

function slotText(slot: Slot): string {
  if (slot.kind !== "value") return `(${slot.name} ${slot.kind === "absent" ? "not given" : "in the arguments"})`;
  return slot.meaning?.kind === "money" ? `${decimalOf(slot.meaning)} ${slot.meaning.currency}` : String(slot.value);
}

/** @example summaryText(summary); // "Refund 120.00 EUR to order A-1042", or "Refund: amount 120, order A-1042" */
export function summaryText({ headline, glance }: Pick<Summary, "headline" | "glance">): string {
  const title = headline.map((part) => (typeof part === "string" ? part : slotText(part))).join("");
  return glance.length === 0 ? title : `${title}: ${glance.map((slot) => `${slot.name} ${slotText(slot)}`).join(", ")}`;
}
