import { Refusal } from "../refusal.ts";

/** How far the clock may stand behind the newest audit event before the gate closes. */
export const CLOCK_SLACK_MS = 1000;

/** The database's clock, and the latest time that the tenant's audit log has seen. */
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
