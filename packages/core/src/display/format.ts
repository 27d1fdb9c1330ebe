import { code as findCurrency } from "currency-codes";
import type { Json, JsonObject, Path } from "../json/value.ts";
import { type Hint, member } from "./guide.ts";

/** An argument read as money or as a time, independent of locale. `formatMeaning` turns it into text. */
export type Meaning =
  /** `isScaled` is true if the argument is in minor units, such as cents, and so differs from `amount`. */
  | { kind: "money"; amount: `${number}`; currency: string; digits: number; isScaled: boolean }
  | { kind: "moment" | "day"; epochMs: number };

const DECIMAL = /^-?\d{1,20}(\.\d{1,18})?$/;
const DAY = /^\d{4}-\d\d-\d\d$/;
/** A time must have a UTC offset, because without one it is ambiguous. */
const MOMENT = /^\d{4}-\d\d-\d\dT([01]\d|2[0-3]):\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;
const YEAR_10000_MS = 253_402_300_800_000;

/** A scalar as text. A very small or large number is written out, with no exponent. */
export function plainText(value: Json | undefined): string {
  const text = typeof value === "object" && value !== null ? "" : String(value);
  return typeof value === "number" && text.includes("e")
    ? value.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 21 })
    : text;
}

function money(value: Json, named: Json | undefined, isScaled: boolean): Meaning | undefined {
  const currency = typeof named === "string" && /^[A-Za-z]{3}$/.test(named) ? findCurrency(named) : undefined;
  const text = plainText(value);
  if (!currency || !DECIMAL.test(text) || (isScaled && text.includes("."))) return undefined;
  const { code, digits } = currency;
  return {
    kind: "money",
    amount: (isScaled ? `${text}e-${digits}` : text) as `${number}`,
    currency: code,
    digits,
    isScaled,
  };
}

/** An amount as plain decimal text, such as "1340.75" for 134075 cents. */
export function decimalOf({ amount, digits, isScaled }: Extract<Meaning, { kind: "money" }>): string {
  if (!isScaled) return amount;
  const [, sign = "", units = ""] = /^(-?)(\d+)/.exec(amount) ?? [];
  const padded = units.padStart(digits + 1, "0");
  return sign + (digits === 0 ? padded : `${padded.slice(0, -digits)}.${padded.slice(-digits)}`);
}

function time(value: Json, unit: Hint["unit"]): Meaning | undefined {
  if (typeof value === "number" && unit) {
    const epochMs = unit === "seconds" ? value * 1000 : value;
    return epochMs >= 0 && epochMs < YEAR_10000_MS ? { kind: "moment", epochMs } : undefined;
  }
  if (typeof value !== "string" || !(DAY.test(value) || MOMENT.test(value))) return undefined;
  const [epochMs, day] = [Date.parse(value), value.slice(0, 10)];
  // JavaScript reads 30 February as a day in March.
  const isReal = !Number.isNaN(epochMs) && new Date(day).toISOString().startsWith(day);
  return isReal ? { kind: day === value ? "day" : "moment", epochMs } : undefined;
}

/** Reads a value as money or a time, as its hint says. Returns undefined if the value does not fit the hint. */
export function meaningOf(args: JsonObject, path: Path, value: Json, hint: Hint): Meaning | undefined {
  if (hint.format === "time") return time(value, hint.unit);
  if (hint.format !== "money") return undefined;
  // A `*` in `currencyFrom` means the index of the list item that holds the amount.
  const steps = hint.currencyFrom?.split(".").map((step, index) => (step === "*" ? (path[index] ?? step) : step));
  return money(value, hint.currency ?? steps?.reduce(member, args), hint.minorUnits ?? false);
}

/**
 * Formats money without rounding, or a time in the reader's time zone with that zone's name.
 *
 * @example
 * formatMeaning({ kind: "money", amount: "120", currency: "EUR", digits: 2, isScaled: false }); // "120.00 EUR"
 */
export function formatMeaning(meaning: Meaning, locale?: string): string {
  if (meaning.kind === "money") {
    const options = { minimumFractionDigits: meaning.digits, maximumFractionDigits: 20 };
    return `${new Intl.NumberFormat(locale, options).format(meaning.amount)} ${meaning.currency}`;
  }
  const day = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  const clock = { hour: "numeric", minute: "2-digit", second: "2-digit", timeZoneName: "short" } as const;
  const options = meaning.kind === "day" ? { ...day, timeZone: "UTC" } : { ...day, ...clock };
  return new Intl.DateTimeFormat(locale, options).format(meaning.epochMs);
}
