import { setTimeout as sleep } from "node:timers/promises";
import type { Approval } from "./ledger.ts";
import { consume, leaveOpen, obtain, type Scene } from "./witnesses.ts";

/** The clock jump is longer than a receipt's default time to live. */
const JUMP_SECONDS = 600;

/** Checks that a consume gets no decision while the database's clock is behind the audit log. */
async function doubt({ ledger, load }: Scene, unused: Approval): Promise<void> {
  const span = { from: Date.now(), to: Number.POSITIVE_INFINITY };
  ledger.doubts.push(span);
  await sleep(100);
  const answer = await load.client.consume(unused);
  ledger.expect(!answer, "Closed", `With the clock behind the log, a consume got ${answer?.decision}`);
  span.to = Date.now();
}

export async function clockBack(scene: Scene): Promise<void> {
  const { site, ledger } = scene;
  const [checkOpen, unused] = [await leaveOpen(scene), await obtain(scene)];
  ledger.clockMoved(-JUMP_SECONDS * 1000);
  site.postgres.setClock(-JUMP_SECONDS);
  await doubt(scene, unused);
  site.postgres.setClock(0);
  ledger.clockMoved(0);
  await checkOpen("a clock that fell behind", "kept");
}

export async function clockForward(scene: Scene): Promise<void> {
  const { site, ledger } = scene;
  const [presented, untouched] = [await obtain(scene), await obtain(scene)];
  site.postgres.setClock(JUMP_SECONDS);
  ledger.clockMoved(JUMP_SECONDS * 1000);
  await consume(scene, presented);
  const checkOpen = await leaveOpen(scene);
  ledger.clockMoved(0);
  site.postgres.setClock(0);
  await doubt(scene, untouched);

  const complaint = await site.operate("clock", "accept");
  if (complaint) throw new Error(complaint);
  await checkOpen("an accepted clock", "voided");
  for (const approval of [presented, untouched]) {
    const decision = await consume(scene, approval);
    ledger.expect(decision !== "ALLOW", "Final", `${approval.receiptId} expired in the jump, and came back`);
  }
}
