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

/** The key's rate limit is raised, and still counted. */
export async function siteOf({ url, databaseUrl, headers, mutate }: TestGate): Promise<Site> {
  const { key } = await mutate<{ key: string }>("keys.create", { name: "bench", callsPerMinute: 10_000_000 });
  return { url, databaseUrl, key, person: headers };
}

/** The URL of a new database on the same server. */
export async function databaseBeside({ databaseUrl }: Site, name: string): Promise<string> {
  await runSql(databaseUrl, `create database ${name}`);
  return databaseUrl.replace("/postgres?", `/${name}?`);
}

/** Waits until all is sealed and indexed. Work that was put off for longer than `allowedMs` would flatter the figures. */
export async function untilCaughtUp({ databaseUrl }: Pick<Site, "databaseUrl">, allowedMs: number): Promise<void> {
  const deadline = performance.now() + allowedMs;
  const behind =
    "(select from counterfoil.unsealed limit 1) union all (select from counterfoil.search_backlog limit 1)";
  while ((await runSql(databaseUrl, behind)).length > 0) {
    assert(performance.now() < deadline, "Sealing or indexing had fallen behind.");
    await sleep(100);
  }
}
