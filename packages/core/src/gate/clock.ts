import { Refusal } from "../refusal.ts";

/** How far the database's clock may be behind the newest audit event before it counts as rolled back. */
export const CLOCK_SLACK_MS = 1000;

/** The database's current time, and the time of the newest event in the tenant's audit log. */
export interface Clock {
  now: Date;
  latestEventAt: Date | null;
}

export function hasRolledBack({ now, latestEventAt }: Clock): boolean {
  return latestEventAt !== null && now.getTime() + CLOCK_SLACK_MS < latestEventAt.getTime();
}

export function clockRollback(): Refusal {
  return new Refusal(
    "CLOCK_ROLLBACK",
    "The database's clock is behind times already in the audit log, so expiry cannot be trusted. Correct the clock, or try again once it has caught up. If it is right now, the operator can run: counterfoil clock accept",
  );
}
