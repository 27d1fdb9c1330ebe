export { messageOf, type Warn } from "./errors.ts";
export { findCallFlaw } from "./find-call-flaw.ts";
export { openRelay, type Relay, type RelayOptions } from "./relay.ts";
