import type { LogSetting } from "@counterfoil/db/audit";
import type { Database } from "@counterfoil/db/postgres";
import type { Identity } from "../auth/identify.ts";
import type { KeyMeter } from "./key-meter.ts";
import type { Metrics } from "./metrics.ts";
import type { NotifySetting } from "./notifications/send.ts";
import type { SchemaChecker } from "./schema-checker.ts";
import type { Waiters } from "./waiters.ts";

/** What lives as long as the server. None of it is state that another replica would miss. */
export interface Services {
  db: Database;
  /** An origin, such as `https://gate.example.com`. */
  publicUrl: string;
  schemas: SchemaChecker;
  /** Callers that wait for a decision, and console pages that wait for any change. */
  waiters: Waiters;
  watchers: Waiters;
  meter: KeyMeter;
  metrics?: Metrics;
  notify: NotifySetting;
  log: LogSetting;
  /** Which ways in the operator has set up, beside passwords. */
  signIn: { sso: boolean; resetByMail: boolean };
}

/** What a procedure knows of the HTTP request that carried it. */
export interface Context extends Services, Identity {
  /** Throws if the raw text of one call's input is not strict JSON. */
  requireStrictInput(batchIndex: number): void;
}
