/** Editing a record that someone else may have changed since it was read. */
import { Refusal } from "../refusal.ts";

/** A field of a form. A list is a set: its order means nothing. */
type Value = string | number | null | readonly string[];

/** What the editor saw in the fields that they change. */
export type Expected<Stored> = { [Name in keyof Stored]?: Stored[Name] & Value };

const comparable = (value: unknown): string => JSON.stringify(Array.isArray(value) ? [...value].sort() : value);

/** The names of the fields that `given` has, and in which `stored` differs. */
export function differingFields<Stored>(stored: Stored, given: Expected<Stored>): (keyof Stored & string)[] {
  return (Object.keys(given) as (keyof Stored & string)[]).filter(
    (name) => given[name] !== undefined && comparable(given[name]) !== comparable(stored[name]),
  );
}

/** Only the fields that were edited, with what they held before. */
export function editOf<Fields extends Record<string, Value>>(
  seen: Record<keyof NoInfer<Fields>, Value>,
  typed: Fields,
): Partial<Fields> & { expected: Partial<Fields> } {
  const names = differingFields<Record<string, Value>>(seen, typed);
  const pick = (from: Record<string, Value>): Partial<Fields> =>
    Object.fromEntries(names.map((name) => [name, from[name]])) as Partial<Fields>;
  return { ...pick(typed), expected: pick(seen) };
}

/** Call it with the record locked. */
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
