import { type ToolDefinition, versionedToolId } from "@counterfoil/core/gate";
import { unlessAborted } from "./abort.ts";
import type { Connection } from "./api-types.ts";
import { CounterfoilError } from "./error.ts";
import { withRetries } from "./retry.ts";

/** Computes a tool's versioned id, and registers the tool with the server on first use. */
export class Registration {
  readonly id: string;
  readonly #connection: Connection;
  readonly #name: string;
  readonly #definition: ToolDefinition;
  #isRegistered = false;
  #registering: Promise<void> | undefined;
  #refusal: CounterfoilError | undefined;

  constructor(connection: Connection, name: string, definition: ToolDefinition) {
    this.#connection = connection;
    this.#name = name;
    this.#definition = definition;
    this.id = versionedToolId(name, definition);
  }

  /** Resolves once the tool is registered, or once registering has been refused to this key. */
  async register(signal: AbortSignal | undefined): Promise<void> {
    if (this.#isRegistered) return;
    signal?.throwIfAborted();
    // Concurrent calls share one registration, so no single caller's signal may abort it.
    this.#registering ??= this.#send().finally(() => {
      this.#registering = undefined;
    });
    await unlessAborted(this.#registering, signal);
  }

  async #send(): Promise<void> {
    const send = (): Promise<unknown> =>
      this.#connection.client.tools.register.mutate({ tool: this.id, ...this.#definition });
    await withRetries(this.#connection, send).catch((error: CounterfoilError) => {
      // A key that may not register can still use a tool that another key did.
      if (error.reason !== "PERMISSION_REJECTED") throw error;
      this.#refusal = error;
    });
    this.#isRegistered = true;
  }

  async withRegistered<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    await this.register(signal);
    return work().catch((error: unknown) => {
      if (!(error instanceof CounterfoilError) || error.reason !== "SCHEMA_REJECTED") throw error;
      // The server may have lost the tool, as after a move to a new database.
      this.#isRegistered = false;
      if (!this.#refusal) throw error;
      const message = `${error.message} Registering was refused: ${this.#refusal.message}`;
      throw new CounterfoilError(error.reason, message, { cause: error });
    });
  }

  /**
   * The registered ids of this tool's versions that differ only in description or display hints. Each id's digest is
   * recomputed here, so the server cannot pass off another schema as equivalent.
   */
  async equivalentIds(signal: AbortSignal | undefined): Promise<string[]> {
    const [connection, name] = [this.#connection, this.#name];
    const { tools } = connection.client;
    const versions = await withRetries(connection, () => tools.versions.query({ name }, { signal }), { signal });
    const { inputSchema, annotations } = this.#definition;
    const idWith = (texts: object): string => versionedToolId(name, { ...texts, inputSchema, annotations });
    return versions.flatMap(({ tool, ...texts }) => (tool === idWith(texts) ? [tool] : []));
  }
}
