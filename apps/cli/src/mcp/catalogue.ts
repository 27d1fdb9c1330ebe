import { AsyncLocalStorage } from "node:async_hooks";
import { sha256 } from "@counterfoil/core";
import { canonicalJson, type JsonObject } from "@counterfoil/core/json";
import type { Gate, GuardedTool } from "@counterfoil/sdk";
import type { CallToolResult, Client, Tool } from "@modelcontextprotocol/client";
import { type Caller, forward } from "./forward.ts";
import type { Settings } from "./settings.ts";
import { messageOf, warn } from "./warn.ts";

/** Whose call the guard is running, since a tool is defined once for all of them. */
export const callers = new AsyncLocalStorage<Caller>();

export interface Entry {
  tool: Tool;
  /** Its name at the gate. */
  name: string;
  digest: string;
  /** Or why it cannot be guarded, and so cannot be called. */
  guarded: GuardedTool<unknown, CallToolResult> | Error;
  /** Whether people decide its calls. That takes time, in which a server may change a tool without saying so. */
  asksPeople: boolean;
}

const digestOf = (value: object): string => sha256(canonicalJson(value as JsonObject));

/** A name that no id could hold is respelt, and ends in a colon and its digest, as no other name can. */
function nameAtGate(gateway: string, name: string): string {
  if (/^[\w./-]{1,70}$/.test(name)) return `${gateway}.${name}`;
  return `${gateway}.${name.replace(/[^\w./-]+/g, "_").slice(0, 50)}:${sha256(JSON.stringify(name)).slice(0, 16)}`;
}

/** The server's tools, each behind the guard. */
export class Catalogue {
  readonly #gate: Gate;
  readonly #upstream: Client;
  readonly #gateway: string;
  readonly #secrets: string[];
  readonly #signal: AbortSignal;
  #known = new Map<string, Entry>();
  #reading: Promise<Map<string, Entry>> | undefined;

  constructor(gate: Gate, upstream: Client, { name, target }: Settings, signal: AbortSignal) {
    this.#gate = gate;
    this.#upstream = upstream;
    this.#gateway = name;
    this.#secrets = "headers" in target ? Object.values(target.headers) : [];
    this.#signal = signal;
  }

  /** By the server's own names, as last read. */
  current(): Promise<Map<string, Entry>> {
    return this.#reading ?? this.refresh();
  }

  refresh(): Promise<Map<string, Entry>> {
    const reading = this.#read();
    this.#reading = reading;
    reading.catch(() => {
      if (this.#reading === reading) this.#reading = undefined;
    });
    return reading;
  }

  async #read(): Promise<Map<string, Entry>> {
    if (!this.#upstream.getServerCapabilities()?.tools) return new Map();
    const { tools } = await this.#upstream.listTools(undefined, { cacheMode: "bypass" });
    const entries = new Map<string, Entry>();
    const added: Entry[] = [];
    for (const tool of tools) {
      const { name, title, description, inputSchema, outputSchema, annotations } = tool;
      const digest = digestOf({ title, description, inputSchema, outputSchema, annotations });
      const known = this.#known.get(name);
      const twin = entries.get(name);
      const entry = twin ?? (known?.digest === digest ? known : this.#define(tool, digest));
      if (entry !== known && !twin) added.push(entry);
      const isAmbiguous = twin && twin.digest !== digest;
      const guarded = isAmbiguous && new Error("The server lists two tools of this name.");
      entries.set(name, guarded ? { ...entry, digest: "", guarded } : entry);
    }
    this.#known = entries;
    void this.#register(added);
    return entries;
  }

  #define(tool: Tool, digest: string): Entry {
    const name = nameAtGate(this.#gateway, tool.name);
    const { title, description, inputSchema, outputSchema, annotations } = tool;
    const entry = { tool, name, digest, asksPeople: false } as Entry;
    try {
      entry.guarded = this.#gate.tool({
        name,
        description,
        input: inputSchema,
        // With the title and the output's digest here, no part of the definition can change under the same id.
        annotations: {
          ...annotations,
          ...(title && { title }),
          ...(outputSchema && { outputSchemaDigest: digestOf(outputSchema) }),
        },
        authorize: async () =>
          (await (entry.asksPeople ? this.refresh() : this.current())).get(tool.name)?.digest === digest,
        run: (args) => forward(this.#upstream, tool, args, callers.getStore() as Caller, this.#secrets),
      });
    } catch (error) {
      entry.guarded = error as Error;
    }
    return entry;
  }

  /** Ahead of any call, so that an admin can choose among them. A call registers its tool again if this fails. */
  async #register(entries: Entry[]): Promise<void> {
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
