/** The history search filters. Each field's name is also its URL parameter in `/history?view=…`. */
import { z } from "zod";
import * as field from "../../gate/fields.ts";
import { outcomes } from "../../gate/outcome.ts";
import { receiptStates } from "../../gate/receipt.ts";
import { requestStates, verdicts } from "../../gate/request.ts";
import { termsOf } from "./query.ts";

export const views = ["receipts", "requests", "decisions", "events"] as const;
export type View = (typeof views)[number];

/** `approve` and `reject` are decisions by people; `policy` is a decision by a rule, with nobody asked. */
export const decisionKinds = ["approve", "reject", "policy"] as const;

const DAY_MS = 24 * 3600 * 1000;

/** Parses a time with its zone, or a date. A date becomes the time `intoDayMs` after its midnight in UTC. */
const moment = (intoDayMs: number): z.ZodType<string, string> =>
  z
    .string()
    .trim()
    .toUpperCase()
    .pipe(
      z.union(
        [z.iso.date(), z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })],
        "must be a day, such as 2027-01-31, or a time with its zone, such as 2027-01-31T09:00:00Z",
      ),
    )
    .transform((text) => new Date(Date.parse(text) + (text.includes("T") ? 0 : intoDayMs)).toISOString())
    .refine((time) => /^(?!0000)\d{4}/.test(time), "must be in the years 1 to 9999");

const shared = {
  from: moment(0),
  /** `from` is inclusive and `to` exclusive, except that a date without a time includes that whole day. */
  to: moment(DAY_MS),
  /** A tool name, which matches all its versions, or a full id with its `@digest`. */
  tool: field.toolId,
  actor: field.actor,
  approver: field.email,
  decision: field.oneOf(decisionKinds),
  outcome: field.oneOf(outcomes),
  id: field.recordId.transform((id) => id.toLowerCase()),
  fingerprint: field.fingerprint,
  /** Words, amounts, addresses or ids to find. */
  value: z
    .string()
    .trim()
    .max(500, { abort: true })
    .refine((typed) => termsOf(typed).length > 0, "must hold a letter or a digit")
    .refine(
      (typed) => termsOf(typed).filter(({ readings }) => readings.length > 1).length <= 20,
      "must hold at most 20 numbers",
    ),
};

export const filters = {
  receipts: z.strictObject({ ...shared, state: field.oneOf(receiptStates) }).partial(),
  requests: z.strictObject({ ...shared, state: field.oneOf(requestStates) }).partial(),
  /** Here `approver` is who made the decision, `decision` is their own verdict, and the time is that of the decision. */
  decisions: z
    .strictObject({ ...shared, decision: field.oneOf(verdicts), state: field.oneOf(requestStates) })
    .partial(),
  events: z
    .strictObject({
      ...shared,
      /** The state of the event's request, or of its receipt. */
      state: field.oneOf([...new Set([...requestStates, ...receiptStates])]),
      type: z
        .string()
        .trim()
        .toLowerCase()
        .regex(/^[a-z]{1,32}\.[a-z_]{1,32}$/, "must be a type of event, such as consume.denied"),
      code: z
        .string()
        .trim()
        .toUpperCase()
        .regex(/^[A-Z_]{1,64}$/, "must be a code, such as DENY_USED"),
    })
    .partial(),
};

export type Filter<Of extends View = "events"> = z.output<(typeof filters)[Of]>;

/** @example historyPath("events", { code: "DENY_USED" }); // "/history?view=events&code=DENY_USED" */
export function historyPath(view: View, filter: { [Name in keyof Filter]?: string } = {}): string {
  const given = Object.entries(filter).filter(([, value]) => value);
  return `/history?${new URLSearchParams([["view", view], ...given])}`;
}
