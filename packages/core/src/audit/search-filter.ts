/** What history is searched by. Each field's name is also its parameter in `/history?view=…`. */
import { z } from "zod";
import * as field from "../gate/fields.ts";
import { outcomes } from "../gate/outcome.ts";
import { receiptStates } from "../gate/receipt.ts";
import { requestStates } from "../gate/request.ts";
import { phrasesOf } from "./search-words.ts";

export const views = ["receipts", "requests", "events"] as const;
export type View = (typeof views)[number];

/** `approve` and `reject` are people's; `policy` is what a rule settled with nobody asked. */
export const decisionKinds = ["approve", "reject", "policy"] as const;

const DAY_MS = 24 * 3600 * 1000;

/** A time with its zone, or a day in UTC, which stands for the moment `intoDayMs` after its start. */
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
  /** Inclusive. */
  from: moment(0),
  /** Exclusive, but a bare day is included whole. */
  to: moment(DAY_MS),
  /** A name, for all of its versions, or one id with its `@digest`. */
  tool: field.toolId,
  actor: field.actor,
  approver: field.email,
  decision: field.oneOf(decisionKinds),
  outcome: field.oneOf(outcomes),
  /** A request's or a receipt's. */
  id: field.recordId.transform((id) => id.toLowerCase()),
  fingerprint: field.fingerprint,
  /** Words or numbers that the arguments hold. */
  value: z
    .string()
    .trim()
    .max(500, { abort: true })
    .refine((typed) => phrasesOf(typed).length > 0, "must hold a letter or a digit"),
};

export const filters = {
  receipts: z.strictObject({ ...shared, state: field.oneOf(receiptStates) }).partial(),
  requests: z.strictObject({ ...shared, state: field.oneOf(requestStates) }).partial(),
  events: z
    .strictObject({
      ...shared,
      /** Of the event's request, or of its receipt. */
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

/**
 * @example
 * historyPath("events", { code: "DENY_USED" }); // "/history?view=events&code=DENY_USED"
 */
export function historyPath(view: View, filter: { [Name in keyof Filter]?: string } = {}): string {
  const given = Object.entries(filter).filter(([, value]) => value);
  return `/history?${new URLSearchParams([["view", view], ...given])}`;
}
