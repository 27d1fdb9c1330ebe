/** The child process that runs one contender. A wrong reply ends it, which fails the benchmark. */
import { once } from "node:events";
import type { Cycle, LastStep, Name, Score, Site, Turn } from "./contender.ts";
import { newRefund } from "./refund.ts";
import { medianOf } from "./turns.ts";

async function prepare(name: Name, site: Site): Promise<Cycle> {
  if (name === "langgraph") return (await import("./langgraph.ts")).langgraph(site);
  if (name === "dbos") return (await import("./dbos.ts")).dbos(site);
  return (await import("./counterfoil.ts"))[name](site);
}

async function run(cycle: Cycle, { callers, seconds }: Turn): Promise<Score> {
  const lastSteps: LastStep[] = [];
  const started = performance.now();
  const keepCalling = async (): Promise<void> => {
    while (performance.now() - started < seconds * 1000) lastSteps.push(await cycle(newRefund()));
  };
  await Promise.all(Array.from({ length: callers }, keepCalling));
  return {
    perSecond: (1000 * lastSteps.length) / (performance.now() - started),
    lastStepMs: medianOf(lastSteps, "lastStepMs"),
    untilEffectMs: medianOf(lastSteps, "untilEffectMs"),
  };
}

process.on("disconnect", () => process.exit());
const [site] = await once(process, "message");
const cycle = await prepare(process.argv[2] as Name, site);
process.on("message", async (turn: Turn) => process.send?.(await run(cycle, turn)));
process.send?.({});
