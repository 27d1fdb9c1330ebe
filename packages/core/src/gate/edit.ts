/** Optimistic concurrency: an edit carries the old values, and is refused if someone else has changed them. */
import { Refusal } from "../refusal.ts";

/** A form field's value. Lists are compared without regard to order. */
type Value = string | number | null | readonly string[];

/** The values that the edited fields had when the user opened the form. */
export type Expected<Stored> = { [Name in keyof Stored]?: Stored[Name] & Value };

const comparable = (value: unknown): string => JSON.stringify(Array.isArray(value) ? [...value].sort() : value);

/** The names of the fields of `given` whose values differ from those in `stored`. */
export function differingFields<Stored>(stored: Stored, given: Expected<Stored>): (keyof Stored & string)[] {
  return (Object.keys(given) as (keyof Stored & string)[]).filter(
    (name) => given[name] !== undefined && comparable(given[name]) !== comparable(stored[name]),
  );
}

/** Builds an update from a form: only the changed fields, with their old values as `expected`. */
export function editOf<Fields extends Record<string, Value>>(
  seen: Record<keyof NoInfer<Fields>, Value>,
  typed: Fields,
): Partial<Fields> & { expected: Partial<Fields> } {
  const names = differingFields<Record<string, Value>>(seen, typed);
  const pick = (from: Record<string, Value>): Partial<Fields> =>
    Object.fromEntries(names.map((name) => [name, from[name]])) as Partial<Fields>;
  return { ...pick(typed), expected: pick(seen) };
}

/** Returns a CONFLICT if the record no longer has the `expected` values. Call it after locking the row. */
export function refuseStale<Stored>(stored: Stored, expected: Expected<Stored> = {}): Refusal | undefined {
  const present = differingFields(stored, expected).map(
    (name) => `${name}: ${[stored[name]].flat().join(", ") || "none"}`,
  );
  if (present.length === 0) return undefined;
  return new Refusal(
    "CONFLICT",
    `Nothing was saved, because this has changed since you opened it. It now has ${present.join("; ")}. Open it again to edit that.`,
  );
}
