import { startTestGate, type TestGate } from "@counterfoil/sdk/testing";
import { startContender } from "./contender.ts";
import { siteOf, untilCaughtUp } from "./site.ts";
import { CONCURRENT, describeRate, medianRatio, takeTurns } from "./turns.ts";

const ROUNDS = 15;

/** Compares this server's cycles per second with those of a server whose database is empty. */
export async function benchAgainstEmpty(server: TestGate): Promise<void> {
  await using fresh = await startTestGate();
  using full = await startContender("client", await siteOf(server));
  using empty = await startContender("client", await siteOf(fresh));
  const caughtUp = (): Promise<unknown> => Promise.all([server, fresh].map((site) => untilCaughtUp(site, 5000)));
  const scores = await takeTurns({ full, empty }, CONCURRENT, ROUNDS, caughtUp);
  const share = Math.round(100 * medianRatio(scores.full, [scores.empty], "perSecond"));
  console.log(
    `${describeRate(scores.full)} cycles a second: ${share}% of a new database's ${describeRate(scores.empty)}.`,
  );
}
