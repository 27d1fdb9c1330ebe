import { historyPath } from "@counterfoil/core/audit";
import type { Outputs } from "@/api/trpc.ts";
import { formatDuration } from "@/time/format.ts";

export type Overview = Outputs["overview"]["get"];
type Figures = Overview["total"];
export type Span = { from?: string; to?: string };

export interface Measure {
  title: string;
  lead: string;
  colour: string;
  /** Null if the period has no data, such as an approval rate with no decisions. */
  of: (figures: Figures) => number | null;
  format: (value: number) => string;
  detail?: (figures: Figures) => string;
  /** The maximum of the y axis. By default it is the greatest value. */
  top?: number;
  /** The URL of the history search that lists the records behind a bar. */
  rows: (span: Span) => string;
}

const count = (value: number): string => value.toLocaleString();
export const rejections = (span: Span): string => historyPath("decisions", { ...span, decision: "reject" });
const decided = (span: Span): string => historyPath("decisions", span);

export const MEASURES: Measure[] = [
  {
    title: "Volume",
    lead: "Requests proposed, whoever decided them.",
    colour: "text-info",
    of: ({ proposed }) => proposed,
    format: count,
    rows: (span) => historyPath("requests", span),
  },
  {
    title: "Approval rate",
    lead: "Of the requests that people decided.",
    colour: "text-good",
    of: ({ approved, rejected }) => (approved + rejected > 0 ? approved / (approved + rejected) : null),
    format: (share) => share.toLocaleString(undefined, { style: "percent", maximumFractionDigits: 1 }),
    detail: ({ approved, rejected }) => `${count(approved)} approved, ${count(rejected)} rejected`,
    top: 1,
    rows: decided,
  },
  {
    title: "Time to decide",
    lead: "The median, from proposal to people's decision.",
    colour: "text-warn",
    of: ({ medianWaitSeconds }) => medianWaitSeconds,
    format: formatDuration,
    rows: decided,
  },
  {
    title: "Denials",
    lead: "Attempts to run an action that the gate denied.",
    colour: "text-bad",
    of: ({ denied }) => denied,
    format: count,
    rows: (span) => historyPath("events", { ...span, type: "consume.denied" }),
  },
];
