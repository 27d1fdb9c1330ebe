/** CEL timestamps and durations. The library uses `Date`, which drops nanoseconds and accepts 31 February. */

const SECOND = 1_000_000_000n;
const MAX_LENGTH = 64;

export class Timestamp {
  /** Nanoseconds since the Unix epoch. */
  readonly nanos: bigint;

  constructor(nanos: bigint) {
    if (nanos < -62_135_596_800n * SECOND || nanos >= 253_402_300_800n * SECOND)
      throw new Error("a timestamp must be in the years 1 to 9999");
    this.nanos = nanos;
  }
}

export class Duration {
  readonly nanos: bigint;

  constructor(nanos: bigint) {
    if (nanos !== BigInt.asIntN(64, nanos)) throw new Error("a duration must be under 292 years");
    this.nanos = nanos;
  }
}

function nanosIn(whole: string, fraction: string, unit: bigint): bigint {
  return (BigInt(whole + fraction) * unit) / 10n ** BigInt(fraction.length);
}

const RFC_3339 = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/i;

/** Converts an RFC 3339 string, or a Unix time in whole seconds, to a Timestamp. */
export function toTimestamp(value: unknown): Timestamp {
  if (typeof value === "bigint") return new Timestamp(value * SECOND);
  const match = typeof value === "string" && value.length <= MAX_LENGTH && RFC_3339.exec(value);
  const [, day, time, fraction = "", offset = ""] = match || [];
  const local = `${day}T${time}`;
  // `Date` rolls an impossible day or hour over into the next, so check that the text survives a round trip.
  if (!match || !new Date(`${local}Z`).toJSON()?.startsWith(local))
    throw new Error("a timestamp must be a real date and time, such as 2030-01-31T12:00:00Z");
  const seconds = BigInt(Date.parse(local + offset.toUpperCase()) / 1000);
  return new Timestamp(seconds * SECOND + nanosIn("0", fraction, SECOND));
}

const UNITS: Record<string, bigint> = {
  ns: 1n,
  us: 1000n,
  "\u00b5s": 1000n,
  "\u03bcs": 1000n,
  ms: 1_000_000n,
  s: SECOND,
  m: 60n * SECOND,
  h: 3600n * SECOND,
};
const TERM = new RegExp(String.raw`(?=\.?\d)(\d*)(?:\.(\d*))?(${Object.keys(UNITS).join("|")})`, "g");
const DURATION = new RegExp(`^[+-]?(0|(${TERM.source})+)$`);

/** Parses a duration such as `1h30m` or `-0.5s`. */
export function toDuration(value: unknown): Duration {
  if (typeof value !== "string" || value.length > MAX_LENGTH || !DURATION.test(value))
    throw new Error("a duration is written in h, m, s, ms, us and ns, such as 1h30m");
  let nanos = 0n;
  for (const [, whole = "", fraction = "", unit = ""] of value.matchAll(TERM))
    nanos += nanosIn(whole, fraction, UNITS[unit] as bigint);
  return new Duration(value.startsWith("-") ? -nanos : nanos);
}
