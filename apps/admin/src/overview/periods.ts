export interface Period {
  label: string;
  bars: number;
  /** The start time of the bar `n` places after the current one, in the user's time zone. */
  startOf: (now: Date, n: number) => Date;
  format: Intl.DateTimeFormatOptions;
  /** Whether a bar is labelled with a date range, and not just its start. */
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
    // Hours are counted in elapsed time, because daylight saving skips or repeats a local hour.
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
