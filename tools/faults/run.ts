import { rmSync } from "node:fs";
import { compare } from "./compare.ts";
import { type Fault, scheduleFaults } from "./faults.ts";
import { Findings, Ledger } from "./ledger.ts";
import { Load } from "./load.ts";
import { randomOf } from "./random.ts";
import { Site } from "./site.ts";
import { until } from "./until.ts";

export interface Plan {
  receipts: number;
  faults: number;
  seed: string;
  log?: (line: string) => void;
  /** Called with each new site before its clients start. Tests use it to break the gate on purpose. */
  prepare?: (site: Site) => Promise<unknown>;
}

/** The run waits for this many effects between faults, so that each fault hits a gate that is under load. */
const EFFECTS_BETWEEN_FAULTS = 20;
const BATCH_PAUSE_MS = 1000;

async function playRound(
  plan: Plan,
  findings: Findings,
  round: number,
  faults: Fault[],
  receipts: number,
): Promise<void> {
  const [site, ledger] = [new Site(), new Ledger(findings)];
  const reach = async (count: number): Promise<void> => {
    do {
      const effects = ledger.effects.size + EFFECTS_BETWEEN_FAULTS;
      await until("the clients to get ALLOWs", () => ledger.effects.size >= effects);
    } while (ledger.receipts.size < count);
  };
  try {
    await site.open();
    await plan.prepare?.(site);
    const load = new Load(site, ledger);
    try {
      await load.start((client) => randomOf(plan.seed, round, "client", client));
      for (const [index, { name, inject }] of faults.entries()) {
        // Faults come closer together early in the round, while the database is small and quick to restore.
        await reach(receipts * (index / faults.length) ** 3);
        const startedAt = Date.now();
        load.batchPauseMs = BATCH_PAUSE_MS;
        await inject({ site, ledger, load, random: randomOf(plan.seed, round, "fault", index) });
        load.batchPauseMs = 0;
        findings.count(`fault: ${name}`);
        plan.log?.(`Round ${round}, ${ledger.receipts.size} receipts: ${name}, ${Date.now() - startedAt} ms`);
      }
      await reach(receipts);
    } finally {
      await load.stop();
    }
    await compare(site, ledger);
  } catch (error) {
    const { stack, cause } = error as Error;
    ledger.expect(false, "Recovers", `${stack}${cause ? `\n${cause}` : ""}`);
  } finally {
    await site.close();
  }
  for (const line of site.bugs) ledger.expect(false, "Answers", `A server logged ${line}`);
  findings.count("receipts", ledger.receipts.size);
  findings.count("effects", ledger.effects.size);
  if (findings.violations.length > 0 && plan.log) plan.log(`This round's data and logs are kept in ${site.dir}`);
  else rmSync(site.dir, { recursive: true, force: true });
}

/** Runs rounds, each on a new cluster, until the plan is done or a round has found a violation. */
export async function runFaults(plan: Plan): Promise<Findings> {
  const findings = new Findings();
  let [round, left] = [0, plan.faults];
  do {
    const faults = scheduleFaults(randomOf(plan.seed, ++round)).slice(0, left);
    const share = left === 0 ? 1 : faults.length / left;
    await playRound(plan, findings, round, faults, (plan.receipts - (findings.counts.receipts ?? 0)) * share);
    left -= faults.length;
  } while (left > 0 && findings.violations.length === 0);
  return findings;
}
