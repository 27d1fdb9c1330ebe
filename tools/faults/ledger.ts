import { isDeepStrictEqual } from "node:util";

/** What a violation breaks: one of the gate's six promises, recovery after a fault, or never answering INTERNAL. */
export type Rule = "Exact" | "Once" | "Final" | "Closed" | "Recorded" | "Honest" | "Recovers" | "Answers";

/** A time range, in epoch milliseconds on the real clock, and not on the database's faked one. */
export interface Span {
  from: number;
  to: number;
}

export type Args = { job: number; amount: number; risky: boolean };

export interface Approval {
  receiptId: string;
  args: Args;
  expiresAt: number;
}

export interface Answer {
  decision: string;
  sameAttempt?: boolean;
}

/** A write that the server acknowledged, as the event that must therefore exist for this request or receipt. */
export interface Write extends Span {
  event: string;
  id: string;
}

const CLOSINGS: Record<string, string> = {
  ALLOW: "receipt.consumed",
  DENY_USED: "receipt.consumed",
  DENY_CHANGED: "receipt.invalidated",
  DENY_INVALIDATED: "receipt.invalidated",
  DENY_EXPIRED: "receipt.expired",
  DENY_REVOKED: "receipt.revoked",
};

export const permits = ({ decision, sameAttempt }: Answer): boolean =>
  decision === "ALLOW" || (decision === "DENY_USED" && sameAttempt === true);

export class Findings {
  readonly violations: { rule: Rule; detail: string }[] = [];
  readonly counts: Record<string, number> = {};

  count(name: string, by = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + by;
  }
}

/** An in-memory record of what clients were told and did. It shares no code with the gate, which it checks. */
export class Ledger {
  readonly receipts = new Set<string>();
  readonly effects = new Set<string>();
  /** The receipts for which a client tried to report success. */
  readonly successes = new Set<string>();
  readonly writes: Write[] = [];
  /** The periods whose writes a rewind may lose: from the backup or the start of lag, until the old primary is gone. */
  readonly rewinds: Span[] = [];
  /** The periods in which the database's clock was behind its audit log. */
  readonly clockBehind: Span[] = [];
  readonly #clock = [{ since: 0, offsetMs: 0 }];
  readonly #closedAt = new Map<string, number>();
  readonly findings: Findings;

  constructor(findings: Findings) {
    this.findings = findings;
  }

  expect(holds: boolean, rule: Rule, detail: string): void {
    if (!holds) this.findings.violations.push({ rule, detail });
  }

  /** Call it before setting the clock back and after setting it forward, so the ledger never runs ahead of it. */
  clockMoved(offsetMs: number): void {
    this.#clock.push({ since: Date.now(), offsetMs });
  }

  failed(what: string, reason: string): void {
    this.findings.count(`${what} ${reason}`);
    this.expect(reason !== "INTERNAL", "Answers", `${what} INTERNAL`);
  }

  wrote(event: string, id: string, from: number): void {
    this.writes.push({ event, id, from, to: Date.now() });
  }

  closed(receiptId: string, event: string, from: number): void {
    if (!this.#closedAt.has(receiptId)) this.#closedAt.set(receiptId, Date.now());
    this.wrote(event, receiptId, from);
  }

  ran(receiptId: string): void {
    this.expect(!this.effects.has(receiptId), "Once", `${receiptId} was allowed a second time`);
    this.receipts.add(receiptId);
    this.effects.add(receiptId);
  }

  /** Checks the answer to a consume that was sent at time `from`, and records any violation. */
  answered({ receiptId, args, expiresAt }: Approval, presented: Args, answer: Answer, from: number): void {
    const { decision } = answer;
    this.findings.count(`answer ${decision}${answer.sameAttempt ? ", same attempt" : ""}`);
    if (permits(answer)) {
      this.expect(isDeepStrictEqual(args, presented), "Exact", `${receiptId} allowed a changed action`);
      const offsets = this.#clock.filter((_, index) => (this.#clock[index + 1]?.since ?? from) >= from);
      const earliest = from + Math.min(...offsets.map(({ offsetMs }) => offsetMs));
      this.expect(earliest < expiresAt, "Closed", `${receiptId} was allowed after it had expired`);
      this.ran(receiptId);
    }
    if (decision === "ALLOW") {
      const wasClosed = (this.#closedAt.get(receiptId) ?? from) < from;
      this.expect(!wasClosed, "Final", `${receiptId} was allowed after a reply had shown it closed`);
      const wasClockBehind = this.clockBehind.some((span) => span.from < from && Date.now() < span.to);
      this.expect(!wasClockBehind, "Closed", `${receiptId} was allowed while the clock stood behind the log`);
    } else if (decision !== "DENY_UNKNOWN") {
      this.wrote("consume.denied", receiptId, from);
    }
    const closing = CLOSINGS[decision];
    if (closing) this.closed(receiptId, closing, from);
  }
}
