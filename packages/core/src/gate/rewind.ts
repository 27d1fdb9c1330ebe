/** Why the gate itself cancelled requests or revoked receipts, by event code. Each text starts a sentence. */
export const CAUSES = {
  UNPROVEN: "PostgreSQL started again, and nothing showed that it had lost nothing",
  NEW_TIMELINE: "The database is on a new timeline, as after a failover",
  RESTORED: "The database was restored or moved",
  EVENTS_LOST: "The database has lost some of its history",
  CLOCK_ACCEPTED: "The database's clock was set back",
};

export type Cause = keyof typeof CAUSES;
export type Rewind = Exclude<Cause, "CLOCK_ACCEPTED">;
