import type { Gate } from "@counterfoil/sdk";
import type { ClientCapabilities } from "@modelcontextprotocol/client";
import type { OpenWire } from "./upstream/wire.ts";

export interface RelayOptions {
  gate: Gate;
  /** The prefix of the tools' names at the gate. It must hold no dot, or one relay's tools could pass for another's. */
  name: string;
  actor?: string;
  /** How long a call waits for a decision before it answers "pending". By default it depends on the host. */
  waitMs?: number;
  /** The host is the MCP client that the relay serves. A modern one speaks the 2026 revision. */
  host: { isModern: boolean; capabilities: ClientCapabilities };
  /** The upstream is the real MCP server. Its `secrets` are redacted from the errors that the gate stores. */
  upstream: { openWire: OpenWire; secrets: readonly string[] };
  warn: (problem: unknown) => void;
}
