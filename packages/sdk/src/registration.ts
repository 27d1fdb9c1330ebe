import { type ToolDefinition, versionedToolId } from "@counterfoil/core/gate";
import { unlessAborted } from "./abort.ts";
import { ask, type Connection } from "./connection.ts";
import { CounterfoilError } from "./error.ts";

/** A tool's identity at the gate. */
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
    // Calls that arrive meanwhile share it, so none of their signals may end it.
    this.#registering ??= this.#send().finally(() => {
      this.#registering = undefined;
    });
    await unlessAborted(this.#registering, signal);
  }

  async #send(): Promise<void> {
    const send = (): Promise<unknown> =>
      this.#connection.client.tools.register.mutate({ tool: this.id, ...this.#definition });
    await ask(this.#connection, send).catch((error: CounterfoilError) => {
      // A key that may not register can still use a tool that another key did.
      if (error.reason !== "PERMISSION_REJECTED") throw error;
      this.#refusal = error;
    });
    this.#isRegistered = true;
  }

  /** Registers, then runs `work`. */
  async using<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    await this.register(signal);
    return work().catch((error: unknown) => {
      if (!(error instanceof CounterfoilError) || error.reason !== "SCHEMA_REJECTED") throw error;
      // The server may have lost the tool, as after a move to a new database.
      this.#isRegistered = false;
      throw this.#refusal
        ? new CounterfoilError(error.reason, `${error.message} Registering was refused: ${this.#refusal.message}`, {
            cause: error,
          })
        : error;
    });
  }

  /** The ids under which this same name and schema are registered, whatever the description and hints. Each is checked by its digest. */
  async equivalentIds(signal: AbortSignal | undefined): Promise<string[]> {
    const { client } = this.#connection;
    const versions = await ask(this.#connection, () => client.tools.versions.query({ name: this.#name }, { signal }), {
      signal,
    });
    const { inputSchema, annotations } = this.#definition;
    return versions
      .filter(
        ({ tool, ...words }) =>
          tool === versionedToolId(this.#name, { ...words, inputSchema, annotations } as ToolDefinition),
      )
      .map(({ tool }) => tool);
  }
}
