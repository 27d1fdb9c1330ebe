import { AsyncLocalStorage } from "node:async_hooks";
import { sha256 } from "@counterfoil/core";
import type { JsonObject } from "@counterfoil/core/json";
import type { GuardedTool, RunContext } from "@counterfoil/sdk";
import { messageOf } from "./errors.ts";
import type { RelayOptions } from "./options.ts";
import type { Reply } from "./reply.ts";
import { type ListedTool, listTools } from "./tool-list.ts";
import type { Upstream } from "./upstream/upstream.ts";

export interface CatalogEntry extends ListedTool {
  /** The tool's name at the gate, with the relay's prefix. */
  name: string;
  /** The guarded tool, or the reason why it cannot be guarded, and so cannot be called. */
  guarded: GuardedTool<unknown, Reply> | Error;
  /** Set once a call has waited for approval. The upstream may silently change the tool during such a wait. */
  needsApproval: boolean;
}

/** Sends an approved call upstream. */
export type Effect = (entry: CatalogEntry, args: JsonObject, context: RunContext) => Promise<Reply>;

/** A name that is invalid in a tool id is sanitised, and gets a `:digest` suffix so that it collides with no other. */
function nameAtGate(prefix: string, name: string): string {
  if (/^[\w./-]{1,70}$/.test(name)) return `${prefix}.${name}`;
  return `${prefix}.${name.replace(/[^\w./-]+/g, "_").slice(0, 50)}:${sha256(JSON.stringify(name)).slice(0, 16)}`;
}

/** The upstream's tools, each wrapped in the SDK's guard. */
export class ToolCatalog {
  /** A guarded tool is defined once for all calls, so its `run` finds the effect of the call that it serves here. */
  readonly currentEffect: AsyncLocalStorage<Effect> = new AsyncLocalStorage();
  readonly #options: RelayOptions;
  readonly #upstream: Upstream;
  readonly #signal: AbortSignal;
  readonly #unusable = new Set<string>();
  #known = new Map<string, CatalogEntry>();
  #listing: Promise<Map<string, CatalogEntry>> | undefined;

  constructor(options: RelayOptions, upstream: Upstream, signal: AbortSignal) {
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

  /** Makes the next `current` list the tools again. */
  forget(): void {
    this.#listing = undefined;
  }

  async isUnchanged({ tool, digest }: CatalogEntry, listing = this.current()): Promise<boolean> {
    return (await listing).get(tool.name)?.digest === digest;
  }

  async #read(): Promise<Map<string, CatalogEntry>> {
    const entries = new Map<string, CatalogEntry>();
    const added: CatalogEntry[] = [];
    for (const listed of await listTools(this.#upstream, (name) => this.#noteUnusable(name))) {
      const { name } = listed.tool;
      const { digest } = listed;
      const known = this.#known.get(name);
      const duplicate = entries.get(name);
      const entry = duplicate ?? (known?.digest === digest ? Object.assign(known, listed) : this.#define(listed));
      if (entry !== known && !duplicate) added.push(entry);
      const isAmbiguous = duplicate && duplicate.digest !== digest;
      const guarded = isAmbiguous && new Error("The server lists two tools of this name.");
      entries.set(name, guarded ? { ...entry, digest: "", guarded } : entry);
    }
    this.#known = entries;
    void this.#register(added);
    return entries;
  }

  #noteUnusable(name: string): void {
    if (!this.#unusable.has(name))
      this.#options.warn(`The tool "${name}" is left out: its definition is not valid MCP.`);
    this.#unusable.add(name);
  }

  #define(listed: ListedTool): CatalogEntry {
    const name = nameAtGate(this.#options.name, listed.tool.name);
    const entry = { ...listed, name, needsApproval: false } as CatalogEntry;
    try {
      entry.guarded = this.#options.gate.tool({
        name,
        ...listed.definition,
        authorize: () => this.isUnchanged(entry, entry.needsApproval ? this.refresh() : this.current()),
        run: (args, context) => (this.currentEffect.getStore() as Effect)(entry, args as JsonObject, context),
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
