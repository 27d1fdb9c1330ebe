/** Measures how soon events are sealed under load, and how fast a large audit log is exported and verified. */
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { counterfoil, type TestGate } from "@counterfoil/sdk/testing";
import type pg from "pg";
import { memoryMb } from "./processes.ts";
import { report, reportTool } from "./report.ts";
import { disposableDir } from "./scratch.ts";
import { median } from "./timings.ts";

const LOAD_MS = 15_000;

/** Samples the age of the oldest unsealed event, while 32 callers work as fast as they can. */
async function sealingLag(server: TestGate, db: pg.Client): Promise<void> {
  await server.setPolicy("rules: [{ name: all, tools: report.*, effect: allow }]");
  const publish = server.gate.tool({ name: "report.load", input: reportTool.inputSchema, run() {} });
  const until = Date.now() + LOAD_MS;
  let calls = 0;
  const callers = Array.from({ length: 32 }, async () => {
    while (Date.now() < until) assert.equal((await publish({ ...report, revision: ++calls })).status, "ran");
  });
  const ages: number[] = [];
  while (Date.now() < until) {
    const { rows } =
      await db.query(`select extract(epoch from clock_timestamp() - at) * 1000 as ms from counterfoil.events
      where tenant = 'acme' and id = (select min(first_event) from counterfoil.unsealed where tenant = 'acme')`);
    ages.push(Number(rows[0]?.ms ?? 0));
    await sleep(50);
  }
  await Promise.all(callers);
  const perSecond = Math.round((calls * 5000) / LOAD_MS);
  console.log(
    `At ${perSecond} events a second, the oldest unsealed one was ${median(ages).toFixed(0)} ms old at the median, and ${Math.max(...ages).toFixed(0)} at most.`,
  );
}

/** Times a `counterfoil audit` subcommand, and reads its peak memory from /proc. */
async function measure(name: string, events: number, args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const started = performance.now();
  const { child, exited, output } = counterfoil(["audit", name, ...args], env);
  let peakMb = 0;
  const timer = setInterval(() => {
    peakMb = Math.max(peakMb, memoryMb(child.pid, "VmHWM"));
  }, 100);
  child.once("exit", () => clearInterval(timer));
  assert.equal(await exited, 0, output.stderr);
  const seconds = (performance.now() - started) / 1000;
  console.log(
    `${name}: ${seconds.toFixed(1)} s, ${Math.round(events / seconds)} events a second, ${Math.round(peakMb)} MB at most`,
  );
}

export async function benchLog(server: TestGate, db: pg.Client): Promise<void> {
  await sealingLag(server, db);
  const events = Number((await server.run("audit", "checkpoint", "--tenant", "acme")).split("\n")[1]);
  using dir = disposableDir();
  const [file, key] = [join(dir.path, "log.jsonl"), await server.run("audit", "key", "--tenant", "acme")];
  await measure("export", events, ["--tenant", "acme", "--out", file], server.env);
  console.log(`The file has ${events} events in ${Math.round(statSync(file).size / 1e6)} MB.`);
  await measure("verify", events, [file, "--key", key], {});
  await measure("check", events, ["--tenant", "acme"], server.env);
}
