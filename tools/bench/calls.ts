/** `npm run bench:calls`: one caller's latency through each interface. It fails if any reply is wrong. */
import assert from "node:assert/strict";
import { randomBytes, randomUUID } from "node:crypto";
import type { ApprovalRequest, GuardedTool } from "@counterfoil/sdk";
import { startTestGate } from "@counterfoil/sdk/testing";
import pg from "pg";
import { approve, type Calls, interfaces } from "./interfaces.ts";
import { report, reportTool } from "./report.ts";
import { printTimings, timed, timings } from "./timings.ts";

/** For each argument size: its label, the length of `body` that gives that size, and the calls per round. */
const SIZES = [
  ["300 B", 230, 30],
  ["100 KB", 100_000, 3],
  ["1 MiB", 1_048_400, 1],
] as const;
const [WARM_UP, ROUNDS] = [15, 30];

/** Runs `work` at every size in each round, so that a slow spell on the machine affects all sizes equally. */
async function atEachSize(rounds: number, work: (size: string, args: object) => Promise<void>): Promise<void> {
  for (let revision = 1; revision <= rounds; revision++) {
    for (const [size, length, count] of SIZES) {
      // Random text compresses poorly, so large arguments cost what real ones would.
      for (let call = 0; call < count; call++)
        await work(size, { ...report, revision, body: randomBytes(length / 2).toString("hex") });
    }
  }
}

await using server = await startTestGate();
const site = { ...server, person: server.headers };
const { tool } = await server.gate.client.tools.register.mutate(reportTool);
const ways: Record<string, Calls> = {
  SDK: interfaces.client(site),
  HTTP: interfaces.http(site),
  REST: interfaces.rest(site),
};

async function cycles(size: string, args: object): Promise<void> {
  for (const [via, { propose, consume }] of Object.entries(ways)) {
    const proposed = await timed(`propose, ${size}, ${via}`, () => propose({ tool, args }));
    const receiptId = await timed("approve, HTTP", () => approve(site, proposed));
    const attempt = { tool, args, receiptId, attemptId: randomUUID() };
    assert.equal((await timed(`consume, ${size}, ${via}`, () => consume(attempt))).decision, "ALLOW");
    assert.equal((await timed(`replay, ${size}, ${via}`, () => consume(attempt))).decision, "DENY_USED");
  }
}

/** Times propose under an empty policy and two large ones. No rule matches, so every rule is evaluated. */
async function policies(): Promise<void> {
  const numbered = (rule: (n: number) => object): object[] =>
    Array.from({ length: 1000 }, (_, n) => ({ name: `rule ${n}`, effect: "deny", ...rule(n) }));
  const variants = {
    "no rules": [],
    "1,000 conditions": numbered((n) => ({
      tools: "report.*",
      actors: "*-bot",
      when: `visibility == "private" && revision > ${1_000_000 + n}`,
    })),
    "1,000 patterns": numbered((n) => ({ when: `reportId.matches("^X-${n}[a-z]+$")` })),
  };
  for (let round = 0; round < 4; round++) {
    for (const [name, rules] of Object.entries(variants)) {
      await server.setPolicy(JSON.stringify({ rules }));
      for (let call = -100; call < 250; call++) {
        const propose = (): Promise<ApprovalRequest> => interfaces.http(site).propose({ tool, args: report });
        assert.equal((await (call < 0 ? propose() : timed(`propose under ${name}`, propose))).state, "pending");
      }
    }
  }
}

/** Times a whole guarded call that policy allows: propose, consume, the effect and the outcome report. */
async function guards(): Promise<void> {
  await server.setPolicy("rules: [{ name: all, effect: allow }]");
  const pool = new pg.Pool({ connectionString: server.databaseUrl });
  await pool.query("create table reports (revision integer)");
  const input = reportTool.inputSchema;
  const patterned = { ...input, properties: { ...input.properties, reportId: { pattern: "^R-[0-9]+$" } } };
  const tools: Record<string, GuardedTool<object, unknown>> = {
    "guard, effect elsewhere": server.gate.tool({ name: "publish", input, run() {} }),
    "guard, with a pattern": server.gate.tool({ name: "match", input: patterned, run() {} }),
    "guard, databaseWrite": server.gate.databaseWrite({
      name: "store",
      input,
      pool,
      write: (tx) => tx.query("insert into reports values (1)"),
    }),
  };
  await atEachSize(ROUNDS, async (size, args) => {
    for (const [name, call] of Object.entries(tools))
      assert.equal((await timed(`${name}, ${size}`, () => call(args))).status, "ran");
  });
  await pool.end();
}

/** Times policy changes that raise the quorum, and so reassess every pending request. */
async function policyChanges(): Promise<void> {
  const { total } = await server.query<{ total: number }>("requests.count");
  for (let quorum = 2; quorum < 7; quorum++) {
    const source = JSON.stringify({ rules: [{ name: "all", effect: "ask", quorum }] });
    await timed(`policy change, ${total} pending`, () => server.setPolicy(source));
  }
}

await atEachSize(WARM_UP, cycles);
timings.clear();
await atEachSize(ROUNDS, cycles);
await guards();
await policies();
await policyChanges();

printTimings();
