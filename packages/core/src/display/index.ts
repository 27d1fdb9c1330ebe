export { claimsOf } from "./claims.ts";
export { formatMeaning, type Meaning, meaningOf } from "./format.ts";
export { type Display, Guide, member } from "./guide.ts";
export { glanceAt, type Headline, type Slot, toHeadline } from "./headline.ts";
export { readDisplay, refuseDisplay } from "./hints.ts";
export { countMarks, type MarkCounts } from "./marks.ts";
