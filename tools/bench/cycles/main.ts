/** `npm run bench`: compares the approval cycles of Counterfoil and its peers, on one PostgreSQL. */
import { parseArgs } from "node:util";
import { startTestGate } from "@counterfoil/sdk/testing";
import { machine } from "../timings.ts";
import { bareSql } from "./bare-sql.ts";
import { type Contender, type Name, startContender } from "./contender.ts";
import { databaseBeside, runSql, siteOf, untilCaughtUp } from "./site.ts";
import { CONCURRENT, describeRate, medianOf, medianRatio, SINGLE_CALLER, takeTurns } from "./turns.ts";

const LABELS = {
  client: "Counterfoil, SDK client",
  guard: "Counterfoil, SDK guard",
  write: "Counterfoil, SDK databaseWrite",
  http: "Counterfoil, plain HTTP",
  rest: "Counterfoil, REST",
  langgraph: "LangGraph",
  dbos: "DBOS",
  bare: "Bare SQL",
};

const rounds = Number(parseArgs({ options: { rounds: { type: "string", default: "9" } } }).values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error("--rounds must be a whole number, 1 or more.");

await using server = await startTestGate();
using started = new DisposableStack();
const contenders = {} as Record<Name | "bare", Contender>;
const site = await siteOf(server);
for (const name of ["client", "guard", "write", "http", "rest"] as const)
  contenders[name] = started.use(await startContender(name, site));
for (const name of ["langgraph", "dbos"] as const)
  contenders[name] = started.use(
    await startContender(name, { ...site, databaseUrl: await databaseBeside(site, name) }),
  );
contenders.bare = await bareSql(await databaseBeside(site, "bare"));

const caughtUp = (): Promise<void> => untilCaughtUp(site, 2000);
const concurrent = await takeTurns(contenders, CONCURRENT, rounds, caughtUp);
const alone = await takeTurns(contenders, SINGLE_CALLER, rounds, caughtUp);
await server.run("audit", "check", "--tenant", "acme");

const rounded = (value: number): number => Number(value.toFixed(2));
const [postgres] = await runSql(site.databaseUrl, "show server_version");
console.log(`${machine}, PostgreSQL ${postgres?.server_version}. Medians of ${rounds} rounds.`);
const rows = (Object.keys(LABELS) as (keyof typeof LABELS)[]).map((name) => [
  LABELS[name],
  {
    [`cycles/s, ${CONCURRENT.callers} callers`]: describeRate(concurrent[name]),
    "x faster peer": rounded(medianRatio(concurrent[name], [concurrent.langgraph, concurrent.dbos], "perSecond")),
    "x bare SQL": rounded(medianRatio(concurrent[name], [concurrent.bare], "perSecond")),
    "last step alone, ms": rounded(medianOf(alone[name], "lastStepMs")),
    "x LangGraph's": rounded(medianRatio(alone[name], [alone.langgraph], "lastStepMs")),
    "until the effect, ms": rounded(medianOf(alone[name], "untilEffectMs")),
  },
]);
console.table(Object.fromEntries(rows));
