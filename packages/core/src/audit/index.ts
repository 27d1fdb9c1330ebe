export { formatKey, openCheckpoint, parseKey, type SigningKey, signCheckpoint, signingKeyOf } from "./checkpoint.ts";
export { firstLine } from "./entry.ts";
export type { Author, EventDetail, EventType } from "./event.ts";
export {
  consistencyPath,
  type Hash,
  type Head,
  inclusionPath,
  joinSubtrees,
  type Range,
  rootOf,
  subtreesOf,
} from "./merkle.ts";
export { type Indexable, type SearchEntry, toSearchEntries } from "./search/entry.ts";
export { decisionKinds, type Filter, filters, historyPath, type View, views } from "./search/filter.ts";
export { type Reading, type Term, termsOf } from "./search/query.ts";
export { type Verified, verify } from "./verify.ts";
