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
export { decisionKinds, type Filter, filters, historyPath, type View, views } from "./search-filter.ts";
export { phrasesOf, wordsOfEach } from "./search-words.ts";
export { type Verified, verify } from "./verify.ts";
