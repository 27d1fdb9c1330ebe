export { messageOf } from "./errors.ts";
export { findCallFlaw } from "./find-call-flaw.ts";
export type { RelayOptions } from "./options.ts";
export { openRelay, type Relay } from "./relay.ts";
