import { CAUSES } from "@counterfoil/core/gate";
import { listFreezes } from "@counterfoil/db/access";
import { keyFor, loadCheckpoint } from "@counterfoil/db/audit";
import type { Store } from "@counterfoil/db/gate";
import { appliedMigrations, countMissing, readBacklog } from "@counterfoil/db/postgres";
import {
  compareWithMemory,
  NOT_DURABLE,
  readPostgresFacts,
  readTenantClocks,
  type Site,
} from "@counterfoil/db/recovery";
import type { Finding } from "./finding.ts";

const OLDEST_MAJOR = 15;
const SKEW_SECONDS = 5;
const UNSEALED_SECONDS = 60;

async function* checkPostgres(store: Store): AsyncGenerator<Finding> {
  const facts = await readPostgresFacts(store);
  const skewSeconds = Math.round(Math.abs(facts.now.getTime() - Date.now()) / 1000);
  yield facts.major >= OLDEST_MAJOR
    ? ["ok", `PostgreSQL ${facts.major} answers.`]
    : ["fail", `PostgreSQL ${facts.major} is too old. Use ${OLDEST_MAJOR} or later.`];
  if (facts.encoding !== "UTF8") yield ["fail", `The database's encoding is ${facts.encoding}. Use a UTF8 database.`];
  if (facts.isStandby) yield ["fail", "The database is a standby. Point DATABASE_URL at the primary."];
  if (!facts.isDurable) yield ["fail", NOT_DURABLE];
  if (!facts.hasFullPageWrites)
    yield ["warn", "full_page_writes is off. Turn it on, unless the storage never tears a page."];
  if (facts.logsRows) yield ["warn", "PostgreSQL's own log may quote arguments. Set log_error_verbosity = terse."];
  if (skewSeconds > SKEW_SECONDS)
    yield ["warn", `The database's clock is ${skewSeconds} seconds from this machine's. Run NTP on both.`];
}

async function* checkTenants(store: Store, logSecret: string | undefined): AsyncGenerator<Finding> {
  for (const { tenant, hasRolledBack } of await readTenantClocks(store)) {
    if (hasRolledBack)
      yield [
        "fail",
        `The clock is behind the log of ${tenant}. Correct it, or run: counterfoil clock accept --tenant ${tenant}`,
      ];
    if ((await listFreezes(store, tenant)).length > 0)
      yield ["warn", `A freeze is in force in ${tenant}. See: counterfoil freeze list --tenant ${tenant}`];
    if (!logSecret) continue;
    yield await loadCheckpoint(store, tenant, keyFor({ store, logSecret }, tenant)).then(
      (): Finding => ["ok", `The secret fits the log of ${tenant}.`],
      (error: Error): Finding => ["fail", error.message],
    );
  }
}

export async function* checkDatabase(store: Store, site: Site, logSecret: string | undefined): AsyncGenerator<Finding> {
  yield* checkPostgres(store);
  const missing = countMissing(await appliedMigrations(store.$client));
  if (missing > 0) return yield ["warn", `Migrations to run: ${missing}. The next start runs them.`];
  yield ["ok", "The tables are those of this release."];
  const { loss } = await compareWithMemory(store, site);
  if (loss) yield ["fail", `${CAUSES[loss]}. The next start of a server voids what is open, and stops each tenant.`];
  yield* checkTenants(store, logSecret);

  const { unsealed, unsealedAgeSeconds, deliveries } = await readBacklog(store);
  if (unsealedAgeSeconds > UNSEALED_SECONDS)
    yield ["warn", `Audit events not sealed after a minute: ${unsealed}. Start a server, or read its log.`];
  for (const [state, count] of deliveries) {
    if (count > 0 && (state === "retrying" || state === "failed"))
      yield ["warn", `Notifications ${state}: ${count}. The console's delivery log says why.`];
  }
}
