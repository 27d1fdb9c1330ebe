import { fork } from "node:child_process";
import { once } from "node:events";
import type { Refund } from "./refund.ts";

/** The call that lets the effect run: until it returns, and until the effect starts, if that is within the call. */
export interface LastStep {
  lastStepMs: number;
  untilEffectMs: number;
}

/** One cycle, which throws at any wrong reply. */
export type Cycle = (args: Refund) => Promise<LastStep>;

export interface Site {
  databaseUrl: string;
  /** Counterfoil's address, a service's key, and a signed-in approver's headers. */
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

export interface Contender {
  run(turn: Turn): Promise<Score>;
  stop(): void;
}

export type Name = "client" | "guard" | "write" | "http" | "rest" | "langgraph" | "dbos";

/** Each has a process of its own, so that one's async hooks and garbage are not another's cost. */
export async function startContender(name: Name, site: Site): Promise<Contender> {
  const child = fork(new URL("worker.ts", import.meta.url), [name]);
  const died = once(child, "exit").then(() => Promise.reject(new Error(`${name} failed`)));
  async function ask<Reply>(message: object): Promise<Reply> {
    child.send(message);
    return (await Promise.race([once(child, "message"), died]))[0];
  }
  await ask(site);
  return { run: ask<Score>, stop: () => void child.kill("SIGKILL") };
}
