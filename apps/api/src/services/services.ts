import type { LogSetting } from "@counterfoil/db/audit";
import type { Store } from "@counterfoil/db/gate";
import type { KeyMeter } from "./key-meter.ts";
import type { Metrics } from "./metrics.ts";
import type { NotifySetting } from "./notifications/send.ts";
import type { SchemaChecker } from "./schema-checker.ts";
import type { Waiters } from "./waiters.ts";

/** The server's long-lived objects. None holds state that another replica needs. */
export interface Services {
  store: Store;
  /** An origin, such as `https://gate.example.com`. */
  publicUrl: string;
  schemas: SchemaChecker;
  /** Callers that wait for a decision. */
  waiters: Waiters;
  /** Console pages that wait for any change. */
  watchers: Waiters;
  meter: KeyMeter;
  metrics?: Metrics;
  notify: NotifySetting;
  log: LogSetting;
  /** Which of the optional ways to sign in the operator has set up. */
  signIn: { sso: boolean; resetByMail: boolean };
}
