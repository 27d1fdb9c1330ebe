export { messageOf } from "./errors.ts";
export type { RelayOptions } from "./options.ts";
export { openRelay, type Relay } from "./relay.ts";
export { streamTransport } from "./stream-transport.ts";
export { commandWire } from "./upstream/command-wire.ts";
export { httpWire } from "./upstream/http-wire.ts";
export type { OpenWire } from "./upstream/wire.ts";
