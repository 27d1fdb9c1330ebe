export { acceptClock } from "./accept-clock.ts";
export { dump } from "./backup/dump.ts";
export { load } from "./backup/load.ts";
export { prepareCommand } from "./command.ts";
export { compare, type Site } from "./compare.ts";
export { detectorOf, HEARTBEAT_MS, RollbackDetector } from "./detector.ts";
export { NOT_DURABLE } from "./durable.ts";
export { readPostgresFacts, readTenantClocks } from "./health.ts";
