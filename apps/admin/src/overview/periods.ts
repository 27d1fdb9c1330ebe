export interface Period {
  label: string;
  bars: number;
  /** Where the bar begins that is `n` after the present one, in the reader's zone. */
  startOf: (now: Date, n: number) => Date;
  format: Intl.DateTimeFormatOptions;
  /** Whether a bar is named by both of its ends. */
  isRange?: boolean;
}

const HOUR_MS = 3600_000;
const dayAfter = (now: Date, n: number): Date => new Date(now.getFullYear(), now.getMonth(), now.getDate() + n);
const byDay = { startOf: dayAfter, format: { day: "numeric", month: "short" } } as const;

export const DEFAULT_PERIOD = "30d";

export const PERIODS: Record<string, Period> = {
  "24h": {
    label: "24 hours",
    bars: 24,
    // By elapsed time, since a change of the clocks skips or repeats an hour.
    startOf: (now, n) => new Date(now.getTime() - (now.getTime() % 60_000) - now.getMinutes() * 60_000 + n * HOUR_MS),
    format: { weekday: "short", hour: "numeric", minute: "2-digit" },
  },
  "7d": { label: "7 days", bars: 7, ...byDay },
  "30d": { label: "30 days", bars: 30, ...byDay },
  "13w": { label: "13 weeks", bars: 13, isRange: true, ...byDay, startOf: (now, n) => dayAfter(now, 7 * n - 6) },
  "12m": {
    label: "12 months",
    bars: 12,
    startOf: (now, n) => new Date(now.getFullYear(), now.getMonth() + n),
    format: { month: "short", year: "numeric" },
  },
};

export function edgesOf({ bars, startOf }: Period, now: Date): string[] {
  return Array.from({ length: bars + 1 }, (_, index) => startOf(now, index + 1 - bars).toISOString());
}
