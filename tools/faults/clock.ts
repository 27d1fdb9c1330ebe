import { setTimeout as sleep } from "node:timers/promises";
import type { Approval } from "./ledger.ts";
import { consume, type FaultContext, leaveOpen, obtain } from "./probes.ts";

/** The clock jump is longer than a receipt's default time to live. */
const JUMP_SECONDS = 600;

/** Checks that a consume gets no decision while the database's clock is behind the audit log. */
async function expectNoDecision({ ledger, load }: FaultContext, unused: Approval): Promise<void> {
  const span = { from: Date.now(), to: Number.POSITIVE_INFINITY };
  ledger.clockBehind.push(span);
  await sleep(100);
  const answer = await load.client.consume(unused);
  ledger.expect(!answer, "Closed", `With the clock behind the log, a consume got ${answer?.decision}`);
  span.to = Date.now();
}

export async function clockBack(context: FaultContext): Promise<void> {
  const { site, ledger } = context;
  const [checkOpen, unused] = [await leaveOpen(context), await obtain(context)];
  ledger.clockMoved(-JUMP_SECONDS * 1000);
  site.postgres.setClock(-JUMP_SECONDS);
  await expectNoDecision(context, unused);
  site.postgres.setClock(0);
  ledger.clockMoved(0);
  await checkOpen("a clock that fell behind", "kept");
}

export async function clockForward(context: FaultContext): Promise<void> {
  const { site, ledger } = context;
  const [presented, untouched] = [await obtain(context), await obtain(context)];
  site.postgres.setClock(JUMP_SECONDS);
  ledger.clockMoved(JUMP_SECONDS * 1000);
  await consume(context, presented);
  const checkOpen = await leaveOpen(context);
  ledger.clockMoved(0);
  site.postgres.setClock(0);
  await expectNoDecision(context, untouched);

  const failure = await site.runCli("clock", "accept");
  if (failure) throw new Error(failure);
  await checkOpen("an accepted clock", "voided");
  for (const approval of [presented, untouched]) {
    const decision = await consume(context, approval);
    ledger.expect(decision !== "ALLOW", "Final", `${approval.receiptId} expired in the jump, and came back`);
  }
}
