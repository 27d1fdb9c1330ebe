import { isDeepStrictEqual } from "node:util";

/** The six promises, that the gate comes back as it should, and that it never answers with a fault of its own. */
export type Rule = "Exact" | "Once" | "Final" | "Closed" | "Recorded" | "Honest" | "Recovers" | "Answers";

/** In real milliseconds. */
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

/** What a reply said had been written: the event that must exist for this request or receipt. */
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

/** What one run saw, over all its rounds. */
export class Findings {
  readonly violations: { rule: Rule; detail: string }[] = [];
  readonly counts: Record<string, number> = {};

  count(name: string, by = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + by;
  }
}

/** What the clients were told and what they did, kept where no fault reaches it. It uses none of the product's rules. */
export class Ledger {
  readonly receipts = new Set<string>();
  /** The receipts whose effect ran. */
  readonly effects = new Set<string>();
  /** Those for which a client meant to report success. */
  readonly successes = new Set<string>();
  readonly writes: Write[] = [];
  /** From the start of each backup or lag, until the database that had gone further was gone. */
  readonly rewinds: Span[] = [];
  /** While the database's clock stood behind its log. */
  readonly doubts: Span[] = [];
  readonly #clock = [{ since: 0, offsetMs: 0 }];
  readonly #closedAt = new Map<string, number>();
  readonly findings: Findings;

  constructor(findings: Findings) {
    this.findings = findings;
  }

  expect(holds: boolean, rule: Rule, detail: string): void {
    if (!holds) this.findings.violations.push({ rule, detail });
  }

  /** Call it before a move back and after a move forward, so that the ledger's time is never ahead of the database's. */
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

  /** Judges the answer to one consume, sent at `from`. */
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
      const wasInDoubt = this.doubts.some((doubt) => doubt.from < from && Date.now() < doubt.to);
      this.expect(!wasInDoubt, "Closed", `${receiptId} was allowed while the clock stood behind the log`);
    } else if (decision !== "DENY_UNKNOWN") {
      this.wrote("consume.denied", receiptId, from);
    }
    const closing = CLOSINGS[decision];
    if (closing) this.closed(receiptId, closing, from);
  }
}
