import { fork } from "node:child_process";
import { once } from "node:events";
import type { Refund } from "./refund.ts";

/** Timings of the call that lets the effect run: until it returns, and until the effect starts. */
export interface LastStep {
  lastStepMs: number;
  untilEffectMs: number;
}

/** Runs one approval cycle, from proposal to effect. It throws on any wrong reply. */
export type Cycle = (args: Refund) => Promise<LastStep>;

export interface Site {
  databaseUrl: string;
  /** Counterfoil's URL. `key` is a service's API key, and `person` a signed-in approver's headers. */
  url: string;
  key: string;
  person: Record<string, string>;
}

export interface Turn {
  callers: number;
  seconds: number;
}

export interface Score extends LastStep {
  perSecond: number;
}

export interface Contender extends Disposable {
  run(turn: Turn): Promise<Score>;
}

export type Name = "client" | "guard" | "write" | "http" | "rest" | "langgraph" | "dbos";

/** Starts a contender in its own process, so that its async hooks and garbage collection do not slow the others. */
export async function startContender(name: Name, site: Site): Promise<Contender> {
  const child = fork(new URL("worker.ts", import.meta.url), [name]);
  const died = once(child, "exit").then(() => Promise.reject(new Error(`${name} failed`)));
  async function ask<Reply>(message: object): Promise<Reply> {
    child.send(message);
    return (await Promise.race([once(child, "message"), died]))[0];
  }
  await ask(site);
  return { run: ask<Score>, [Symbol.dispose]: () => void child.kill("SIGKILL") };
}
