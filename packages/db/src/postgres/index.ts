export { readBacklog } from "./backlog.ts";
export { findBinaries } from "./built-in/binaries.ts";
export { unprivilegedUser } from "./built-in/cluster.ts";
export { joinBuiltIn } from "./built-in/join.ts";
export { readOrCreateSecret } from "./built-in/secret-file.ts";
export { stageDataDir } from "./built-in/stage.ts";
export {
  connect,
  type Database,
  type Queries,
  shareOf,
  transaction,
  urgentShareOf,
  waitingCountOf,
} from "./database.ts";
export { describeFault, refusalIn } from "./faults.ts";
export { newId, newSecret } from "./ids.ts";
export { createKeyedLimiter } from "./keyed-limiter.ts";
export { appliedMigrations, countMissing, migrate } from "./migrate.ts";
export type { Page, PageQuery } from "./page.ts";
export type { Urgency } from "./pool-shares.ts";
