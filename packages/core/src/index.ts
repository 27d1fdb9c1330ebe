export { sha256 } from "#digest";
export { keyDefaults, limits, reporting } from "./limits.ts";
export { type Reason, Refusal, reasons, tooBusy } from "./refusal.ts";
export { VERSION } from "./version.ts";
