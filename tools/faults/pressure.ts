/** Resource faults: a server's full disk, and a flood of calls. Callers must still get answers during them. */
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { batching, call } from "./call.ts";
import { consume, type FaultContext, obtain } from "./probes.ts";
import { pick } from "./random.ts";

const FLOOD = { senders: 8, batchSize: 100, rounds: 5 };

async function expectAllow(context: FaultContext, during: string): Promise<void> {
  // Two consumes are made because calls alternate between the two servers.
  for (const approval of [await obtain(context), await obtain(context)]) {
    const decision = await consume(context, approval);
    context.ledger.expect(decision === "ALLOW", "Recovers", `During ${during}, a consume got ${decision}`);
  }
}

/** Simulates a full disk by setting a server's file size limit to 0, which makes its file writes fail. */
export async function fillDisk(context: FaultContext): Promise<void> {
  const pid = String(pick(context.random, context.site.replicas).serving?.child.pid);
  execFileSync("prlimit", ["--pid", pid, "--fsize=0:"]);
  await sleep(600);
  await expectAllow(context, "a full disk");
  execFileSync("prlimit", ["--pid", pid, "--fsize=unlimited:"]);
}

export async function floodFromDeadKey(context: FaultContext): Promise<void> {
  const { site, ledger, load, random } = context;
  const { id, key } = await site.asAdmin<{ id: string; key: string }>("keys.create", { name: "dead" });
  await site.asAdmin("keys.revoke", { id });
  const { port } = pick(random, site.replicas).front;
  const input = { tool: "pay", args: load.newArgs() };
  const attempt = { port, headers: { authorization: `Bearer ${key}` }, procedure: "receipts.consume", input };

  async function flood(): Promise<void> {
    const send = batching();
    for (let round = 0; round < FLOOD.rounds; round++) {
      const replies = await Promise.all(Array.from({ length: FLOOD.batchSize }, () => send(attempt)));
      for (const { reason } of replies) {
        ledger.expect(reason !== undefined, "Closed", "A revoked key got a decision");
        ledger.failed("dead key", reason ?? "");
      }
    }
  }
  async function stop(): Promise<void> {
    // The freeze gets no retry, because it must succeed during the flood. The long timeout is for slow machines.
    const stopped = await call<{ id: string }>({
      ...{ port, headers: site.person, timeoutMs: 30_000 },
      ...{ procedure: "freezes.create", input: { tool: "unused" } },
    });
    ledger.expect(!stopped.reason, "Recovers", `During a flood, a stop got ${stopped.reason}`);
    if (stopped.data) await site.asAdmin("freezes.lift", { id: stopped.data.id });
  }
  await Promise.all([...Array.from({ length: FLOOD.senders }, flood), stop(), expectAllow(context, "a flood")]);

  const events = await site.sql(`select from counterfoil.events where author ->> 'id' = '${id}'`);
  ledger.expect(events.length < 20, "Recorded", `A flood from a dead key left ${events.length} events`);
}
