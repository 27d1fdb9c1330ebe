import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Contender, Score, Turn } from "./contender.ts";
import { newRefund } from "./refund.ts";
import { runSql } from "./site.ts";

const TABLES = `
  create table requests (id bigserial primary key, fingerprint text not null, args text not null,
    state text not null default 'pending', created_at timestamptz not null default clock_timestamp());
  create table receipts (id bigint primary key, fingerprint text not null, state text not null default 'unused',
    expires_at timestamptz not null, outcome text);
  create table events (id bigserial primary key, request_id bigint not null, type text not null,
    at timestamptz not null default clock_timestamp())`;

/** The baseline: the least work that PostgreSQL must do for a cycle with one commit per call, run by pgbench. */
export async function bareSql(databaseUrl: string): Promise<Contender> {
  await runSql(databaseUrl, TABLES);
  async function run({ callers, seconds }: Turn): Promise<Score> {
    const { stdout } = await promisify(execFile)("pgbench", [
      ...["--no-vacuum", "--protocol=prepared", "--report-per-command", "--jobs=2"],
      ...[`--client=${callers}`, `--time=${seconds}`, `--define=args=${JSON.stringify(newRefund())}`],
      ...[`--file=${import.meta.dirname}/bare.sql`, databaseUrl],
    ]);
    const lastStepMs = Number(/([\d.]+) .*with consumed/.exec(stdout)?.[1]);
    return { perSecond: Number(/tps = ([\d.]+)/.exec(stdout)?.[1]), lastStepMs, untilEffectMs: lastStepMs };
  }
  return { run, [Symbol.dispose]() {} };
}
