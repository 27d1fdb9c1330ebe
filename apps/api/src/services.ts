import type { Caller } from "@counterfoil/core/caller";
import type { Database } from "@counterfoil/db/database";
import type { SchemaChecker } from "./schemas/checker.ts";
import type { Waiters } from "./waiters.ts";

/** What lives as long as the server. None of it is state that another replica would miss. */
export interface Services {
  db: Database;
  /** An origin, such as `https://gate.example.com`. */
  publicUrl: string;
  schemas: SchemaChecker;
  waiters: Waiters;
}

/** What a procedure knows of the HTTP request that carried it. */
export interface Context extends Services {
  /** Who is calling. Rejects when nobody is. A key may since have been revoked. */
  identify(): Promise<Caller>;
  /** Throws if the raw text of one call's input is not strict JSON. */
  requireStrictInput(batchIndex: number): void;
}
