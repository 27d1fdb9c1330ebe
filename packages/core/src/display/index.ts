export { claimsOf } from "./claims.ts";
export { formatMeaning, type Meaning, meaningOf } from "./format.ts";
export { type Display, Guide, member } from "./guide.ts";
export type { Headline, Slot } from "./headline.ts";
export { readDisplay, refuseDisplay } from "./hints.ts";
export { countMarks, type MarkCounts } from "./marks.ts";
export {
  MAX_LISTED_ARGS_BYTES,
  type Summary,
  summarize,
  summarizeTool,
  summaryText,
  type ToolDisplay,
} from "./summary.ts";
