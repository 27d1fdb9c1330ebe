export { keyFor, type LogSetting, latestNote, loadCheckpoint, requireLogSecret } from "./checkpoint.ts";
export { compareWithLog } from "./compare.ts";
export { eraseRequest } from "./erasure/erase.ts";
export { countDue, createRetentionSweep, getRetention, type Retention, setRetention } from "./erasure/retention.ts";
export { exportLog } from "./export.ts";
export { QUARTER_MS, readOverview, tallyNext } from "./overview.ts";
export { proveConsistency, proveRequest } from "./prove.ts";
export { rekey, sealAll, sealSome, tenantsToSeal } from "./seal.ts";
