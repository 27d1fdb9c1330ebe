export { acceptClock } from "./accept-clock.ts";
export { dumpBackup } from "./backup/dump.ts";
export { loadBackup } from "./backup/load.ts";
export { compareWithMemory, type Site } from "./compare.ts";
export { HEARTBEAT_MS } from "./detector.ts";
export { NOT_DURABLE, readPostgresFacts, readTenantClocks } from "./health.ts";
export { renewAnchor } from "./inspect.ts";
