export type { Display } from "@counterfoil/core/display";
export { checkPaused, type PausedRun } from "./adapters/check-paused.ts";
export type { Client } from "./api-types.ts";
export { type ClientOptions, createClient } from "./client.ts";
export { AnsweredWithError, NothingHappened, type RunContext } from "./effects/external.ts";
export type { TransactionOptions } from "./effects/in-transaction.ts";
export { CounterfoilError, type ErrorReason } from "./error.ts";
export { createGate, type EffectOptions, type Gate, type ToolOptions } from "./gate.ts";
export type {
  ApprovalRequest,
  CallOptions,
  GuardedTool,
  GuardResult,
  ProposeOptions,
  ProposeResult,
  RunOptions,
  WaitOptions,
} from "./types.ts";
