export type { Client } from "./api-types.ts";
export type { ApprovalRequest, CallOptions, NotRun } from "./approval.ts";
export { type ClientOptions, createClient } from "./client.ts";
export { CounterfoilError, type ErrorReason } from "./error.ts";
export { createGate, type Gate, type GuardedTool, type GuardResult, type ToolOptions } from "./gate.ts";
