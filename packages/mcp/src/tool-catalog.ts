import { AsyncLocalStorage } from "node:async_hooks";
import { sha256 } from "@counterfoil/core";
import { canonicalJson, type JsonObject } from "@counterfoil/core/json";
import type { GuardedTool } from "@counterfoil/sdk";
import type { CallToolResult, Client, Tool } from "@modelcontextprotocol/client";
import { messageOf } from "./errors.ts";
import { type ActiveCall, forward } from "./forward.ts";
import type { RelayOptions } from "./options.ts";

export interface CatalogEntry {
  tool: Tool;
  /** The tool's name at the gate, with the relay's prefix. */
  name: string;
  digest: string;
  /** The guarded tool, or the reason why it cannot be guarded, and so cannot be called. */
  guarded: GuardedTool<unknown, CallToolResult> | Error;
  /** Set once a call has waited for approval. The upstream may silently change the tool during such a wait. */
  needsApproval: boolean;
}

const digestOf = (value: object): string => sha256(canonicalJson(value as JsonObject));

/** A name that is invalid in a tool id is sanitised, and gets a `:digest` suffix so that it collides with no other. */
function nameAtGate(prefix: string, name: string): string {
  if (/^[\w./-]{1,70}$/.test(name)) return `${prefix}.${name}`;
  return `${prefix}.${name.replace(/[^\w./-]+/g, "_").slice(0, 50)}:${sha256(JSON.stringify(name)).slice(0, 16)}`;
}

/** The upstream's tools, each wrapped in the SDK's guard. */
export class ToolCatalog {
  /** A guarded tool is defined once for all calls, so its `run` finds the call that it serves here. */
  readonly currentCall: AsyncLocalStorage<ActiveCall> = new AsyncLocalStorage();
  readonly #options: RelayOptions;
  readonly #upstream: Client;
  readonly #signal: AbortSignal;
  #known = new Map<string, CatalogEntry>();
  #listing: Promise<Map<string, CatalogEntry>> | undefined;

  constructor(options: RelayOptions, upstream: Client, signal: AbortSignal) {
    this.#options = options;
    this.#upstream = upstream;
    this.#signal = signal;
  }

  /** The tools as last listed, keyed by their upstream names. */
  current(): Promise<Map<string, CatalogEntry>> {
    return this.#listing ?? this.refresh();
  }

  refresh(): Promise<Map<string, CatalogEntry>> {
    const listing = this.#read();
    this.#listing = listing;
    listing.catch(() => {
      if (this.#listing === listing) this.#listing = undefined;
    });
    return listing;
  }

  async #read(): Promise<Map<string, CatalogEntry>> {
    if (!this.#upstream.getServerCapabilities()?.tools) return new Map();
    const { tools } = await this.#upstream.listTools(undefined, { cacheMode: "bypass" });
    const entries = new Map<string, CatalogEntry>();
    const added: CatalogEntry[] = [];
    for (const tool of tools) {
      const { name, title, description, inputSchema, outputSchema, annotations } = tool;
      const digest = digestOf({ title, description, inputSchema, outputSchema, annotations });
      const known = this.#known.get(name);
      const duplicate = entries.get(name);
      const entry = duplicate ?? (known?.digest === digest ? known : this.#define(tool, digest));
      if (entry !== known && !duplicate) added.push(entry);
      const isAmbiguous = duplicate && duplicate.digest !== digest;
      const guarded = isAmbiguous && new Error("The server lists two tools of this name.");
      entries.set(name, guarded ? { ...entry, digest: "", guarded } : entry);
    }
    this.#known = entries;
    void this.#register(added);
    return entries;
  }

  #define(tool: Tool, digest: string): CatalogEntry {
    const { gate, name: prefix, upstream } = this.#options;
    const name = nameAtGate(prefix, tool.name);
    const { title, description, inputSchema, outputSchema, annotations } = tool;
    const entry = { tool, name, digest, needsApproval: false } as CatalogEntry;
    try {
      entry.guarded = gate.tool({
        name,
        description,
        input: inputSchema,
        // The tool's id covers its annotations, so adding these makes any change of definition a new id.
        annotations: {
          ...annotations,
          ...(title && { title }),
          ...(outputSchema && { outputSchemaDigest: digestOf(outputSchema) }),
        },
        authorize: async () =>
          (await (entry.needsApproval ? this.refresh() : this.current())).get(tool.name)?.digest === digest,
        run: (args) => forward(this.#upstream, tool, args, this.currentCall.getStore() as ActiveCall, upstream.secrets),
      });
    } catch (error) {
      entry.guarded = error as Error;
    }
    return entry;
  }

  /** Registers tools early, so that an admin can write policy for them. If this fails, the first call tries again. */
  async #register(entries: CatalogEntry[]): Promise<void> {
    const { warn } = this.#options;
    for (const { tool, guarded } of entries) {
      try {
        if (guarded instanceof Error) throw guarded;
        await guarded.register({ signal: this.#signal });
      } catch (error) {
        if (this.#signal.aborted) return;
        const { reason } = error as { reason?: string };
        if (reason === "UNAVAILABLE" || reason === "UNAUTHENTICATED") return warn(error);
        warn(`The tool "${tool.name}" cannot be registered, so calls to it are refused: ${messageOf(error)}`);
      }
    }
  }
}
