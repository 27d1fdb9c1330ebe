/** `npm run bench`: what a lone caller waits for, over loopback HTTP. It fails if any reply is wrong. */
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type ApprovalRequest, createClient, type GuardedTool } from "@counterfoil/sdk";
import { type Serving, serve, startTestGate } from "@counterfoil/sdk/testing";
import pg from "pg";
import { report, reportTool } from "./report.ts";
import { printTimings, timed, timings } from "./timings.ts";

const agent = new Agent({ keepAlive: true });

/** Plain HTTP, as another language would call it. */
async function post<Result>(url: string, headers: Record<string, string>, input: object): Promise<Result> {
  const reply = await new Promise((resolve, reject) => {
    request(url, { method: "POST", agent, headers: { ...headers, "content-type": "application/json" } }, (response) =>
      resolve(json(response)),
    )
      .on("error", reject)
      .end(JSON.stringify(input));
  });
  const { result } = reply as { result?: { data: Result } };
  assert(result, JSON.stringify(reply));
  return result.data;
}

const server = await startTestGate();
let replica: Serving | undefined;
try {
  const { url, key, headers: personHeaders } = server;
  const sdk = createClient({ url, key });
  const { tool } = await sdk.tools.register.mutate(reportTool);
  const asKey = { authorization: `Bearer ${key}` };
  const approve = ({ id, fingerprint }: ApprovalRequest): Promise<ApprovalRequest> =>
    post(`${url}/trpc/requests.decide`, personHeaders, { id, fingerprint, decision: "approve" });

  const interfaces = {
    HTTP: {
      propose: (input: object) => post<ApprovalRequest>(`${url}/trpc/requests.propose`, asKey, input),
      consume: (input: object) => post<{ decision: string }>(`${url}/trpc/receipts.consume`, asKey, input),
    },
    SDK: { propose: sdk.requests.propose.mutate, consume: sdk.receipts.consume.mutate },
  };

  async function cycles(via: keyof typeof interfaces, size: string, bytes: number, count: number): Promise<void> {
    const { propose, consume } = interfaces[via];
    for (let revision = 1; revision <= count; revision++) {
      // Text that does not compress, so that large arguments cost what real ones would.
      const body = Array.from({ length: bytes / 36 }, () => randomUUID()).join("");
      const action = { tool, args: { ...report, revision, body } };
      const proposed = await timed(`propose, ${size}, ${via}`, () => propose(action));
      const { receipt } = await timed("approve, HTTP", () => approve(proposed));
      const attempt = { ...action, receiptId: receipt?.id, attemptId: randomUUID() };
      assert.equal((await timed(`consume, ${size}, ${via}`, () => consume(attempt))).decision, "ALLOW");
    }
  }

  async function wakes(name: string, waitAt: string): Promise<void> {
    const waiter = createClient({ url: waitAt, key });
    for (let round = 0; round < 100; round++) {
      const proposed = await sdk.requests.propose.mutate({ tool, args: report });
      const woken = waiter.requests.wait.query({ id: proposed.id });
      await sleep(20 + Math.random() * 40);
      // From before the decision is sent, so the figure includes making it.
      const approved = timed(name, () => woken);
      await approve(proposed);
      assert.equal((await approved).state, "approved");
    }
  }

  /** In each policy no rule matches, so all of them are tried. They take turns with an empty one. */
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
          const propose = (): Promise<ApprovalRequest> => interfaces.HTTP.propose({ tool, args: report });
          assert.equal((await (call < 0 ? propose() : timed(`propose under ${name}`, propose))).state, "pending");
        }
      }
    }
  }

  /** A whole guarded call that policy allows: propose, consume, an effect and its outcome. */
  async function guards(): Promise<void> {
    await server.setPolicy("rules: [{ name: all, effect: allow }]");
    const pool = new pg.Pool({ connectionString: server.databaseUrl });
    await pool.query("create table reports (revision integer)");
    const input = reportTool.inputSchema;
    const tools: Record<string, GuardedTool<object, unknown>> = {
      "guard, effect elsewhere": server.gate.tool({ name: "publish", input, run() {} }),
      "guard, databaseWrite": server.gate.databaseWrite({
        name: "store",
        input,
        pool,
        write: (tx) => tx.query("insert into reports values (1)"),
      }),
    };
    for (const [name, call] of Object.entries(tools)) {
      for (const [size, bytes, count] of [
        ["300 B", 230, 1000],
        ["1 MB", 1_000_000, 20],
      ] as const) {
        for (let revision = 1; revision <= count; revision++) {
          assert.equal(
            (await timed(`${name}, ${size}`, () => call({ ...report, revision, body: "x".repeat(bytes) }))).status,
            "ran",
          );
        }
      }
    }
    await pool.end();
  }

  /** Each turn puts every pending request under other terms. */
  async function tightenings(): Promise<void> {
    const { total } = await server.query<{ total: number }>("requests.count");
    for (let quorum = 2; quorum < 7; quorum++) {
      const source = JSON.stringify({ rules: [{ name: "all", effect: "ask", quorum }] });
      await timed(`policy change, ${total} pending`, () => server.setPolicy(source));
    }
  }

  for (const via of ["HTTP", "SDK"] as const) await cycles(via, "warm-up", 230, 1000);
  timings.clear();
  for (const via of ["HTTP", "SDK"] as const) {
    await cycles(via, "300 B", 230, 2000);
    await cycles(via, "100 KB", 100_000, 100);
    await cycles(via, "1 MB", 1_000_000, 30);
  }
  await wakes("waiter wakes, same replica", url);
  replica = await serve({ DATABASE_URL: server.databaseUrl, COUNTERFOIL_SECRET: randomUUID() });
  await wakes("waiter wakes, another replica", replica.url);
  await guards();
  await policies();
  await tightenings();
} finally {
  agent.destroy();
  await replica?.stop();
  await server.stop();
}

printTimings();
