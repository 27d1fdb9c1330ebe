/**
 * Behind a connection pooler, each transaction may run on another connection, which others use too. So
 * nothing is set on a session and no statement is named: each transaction brings its own settings.
 */
import pg from "pg";

// The guarded updates rely on it, whatever the default of a database that is shared with an application.
const READ_COMMITTED = "set transaction_isolation = 'read committed'";

const SETTINGS = Object.entries({
  statement_timeout: "30s",
  idle_in_transaction_session_timeout: "30s",
  // A function's plan outlives the size of the table that it was made for, so it must use an index even while that is tiny.
  enable_seqscan: "off",
  jit: "off",
});
const SET_LOCAL = SETTINGS.map(([name, value]) => `set local ${name} = '${value}'`).join("; ");
// Outside BEGIN, SET LOCAL would log a warning.
const SET_CONFIG = `select ${SETTINGS.map(([name, value]) => `set_config('${name}', '${value}', true)`).join(", ")}`;

/** It takes no snapshot, so the transaction may still choose a stricter isolation. */
export const BEGIN = `begin isolation level read committed; ${SET_LOCAL}`;

export interface StatementConfig extends pg.QueryConfig {
  query_timeout?: number;
  /** It only calls functions that have SET clauses of their own, so the hot path need not send those. */
  hasOwnSettings?: boolean;
}

/** What the driver calls on a query, and its type declarations leave out. */
interface DriverQuery extends pg.Submittable {
  text: string;
  requiresPreparation(): boolean;
  prepare(connection: pg.Connection): void;
  handleRowDescription(message: unknown): void;
  handleDataRow(message: unknown): void;
  handleCommandComplete(message: unknown, connection: pg.Connection): void;
}
type Done = (error: Error | null | undefined, result: pg.QueryResult) => void;
const Query = pg.Query as unknown as new (config: object, values: unknown[] | undefined, done: Done) => DriverQuery;

/** A statement that is its own transaction. Its settings go ahead of it in the same round trip, and their replies are dropped. */
export class LoneStatement extends Query {
  readonly query_timeout: number | undefined;
  readonly #prelude: string[];
  #repliesToDrop: number;

  constructor(config: StatementConfig, values: unknown[] | undefined, done: Done) {
    super({ ...config }, values, done);
    this.query_timeout = config.query_timeout;
    this.#prelude = config.hasOwnSettings ? [READ_COMMITTED] : [READ_COMMITTED, SET_CONFIG];
    this.#repliesToDrop = this.#prelude.length;
    if (!this.requiresPreparation()) this.text = [...this.#prelude, this.text].join(";\n");
  }

  override prepare(connection: pg.Connection): void {
    for (const text of this.#prelude) {
      connection.parse({ text, name: "", types: [] }, true);
      connection.bind({}, true);
      connection.execute({}, true);
    }
    super.prepare(connection);
  }

  override handleRowDescription(message: unknown): void {
    if (this.#repliesToDrop === 0) super.handleRowDescription(message);
  }

  override handleDataRow(message: unknown): void {
    if (this.#repliesToDrop === 0) super.handleDataRow(message);
  }

  override handleCommandComplete(message: unknown, connection: pg.Connection): void {
    if (this.#repliesToDrop === 0) super.handleCommandComplete(message, connection);
    else this.#repliesToDrop--;
  }
}
