import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { TestGate } from "@counterfoil/sdk/testing";
import pg from "pg";
import type { Site } from "./contender.ts";

export async function runSql<Row extends pg.QueryResultRow>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<Row>(text).finally(() => client.end())).rows;
}

/** Creates a key for the benchmark. Its rate limit is too high to reach, but the limiter's cost is still measured. */
export async function siteOf({ url, databaseUrl, headers, mutate }: TestGate): Promise<Site> {
  const { key } = await mutate<{ key: string }>("keys.create", { name: "bench", callsPerMinute: 10_000_000 });
  return { url, databaseUrl, key, person: headers };
}

export async function databaseBeside({ databaseUrl }: Site, name: string): Promise<string> {
  await runSql(databaseUrl, `create database ${name}`);
  return databaseUrl.replace("/postgres?", `/${name}?`);
}

/** Waits for sealing and indexing. It fails after `allowedMs`, since deferred work would inflate the results. */
export async function untilCaughtUp({ databaseUrl }: Pick<Site, "databaseUrl">, allowedMs: number): Promise<void> {
  const deadline = performance.now() + allowedMs;
  const behind =
    "(select from counterfoil.unsealed limit 1) union all (select from counterfoil.search_backlog limit 1)";
  while ((await runSql(databaseUrl, behind)).length > 0) {
    assert(performance.now() < deadline, "Sealing or indexing had fallen behind.");
    await sleep(100);
  }
}
