import { decisionKinds, type Filter, type View } from "@counterfoil/core/audit";
import { outcomes, receiptStates, requestStates } from "@counterfoil/core/gate";
import { Search, SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { timeZone } from "@/time/format.ts";
import { capitalise } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { controlStyle, TextField } from "@/ui/field.tsx";
import { EVENTS } from "./events.ts";
import { pickFilters, type RawFilter, readFilter, show } from "./filter.ts";
import { fromLocal, type LocalTime, TimeField, toLocal } from "./time-field.tsx";

const labelled = (values: readonly string[]): string[][] => values.map((value) => [value, capitalise(value)]);

const STATES = {
  receipts: receiptStates,
  requests: requestStates,
  decisions: requestStates,
  events: [...new Set([...requestStates, ...receiptStates])],
};
const DECISIONS = { approve: "Approved by people", reject: "Rejected by a person", policy: "Decided by policy" };
const VERDICTS = [
  ["approve", "Approvals"],
  ["reject", "Rejections"],
];
const TIMES = {
  receipts: "When it was issued",
  requests: "When it was proposed",
  decisions: "When the person decided",
  events: "When it happened",
};
const TYPES = Object.entries(EVENTS).map(([type, { label }]) => [type, label]);

interface Edits {
  /** The applied filter that these are edits of. */
  of: string;
  changes: RawFilter;
  times: Partial<Record<"from" | "to", LocalTime>>;
}

/** The history filter form. Applied filters live in the URL; the state here is only edits not yet submitted. */
export function FilterForm({ view, typed }: { view: View; typed: RawFilter }): ReactNode {
  const [isOpen, setOpen] = useState<boolean>();
  const none: Edits = { of: JSON.stringify([view, typed]), changes: {}, times: {} };
  const [edits, setEdits] = useState(none);
  if (edits.of !== none.of) setEdits(none);
  const draft = { ...typed, ...edits.changes };
  const edit = (change: RawFilter, times: Edits["times"] = {}): void =>
    setEdits({ ...edits, changes: { ...edits.changes, ...change }, times: { ...edits.times, ...times } });
  const apply = (change: RawFilter = {}): void => show(view, pickFilters(Object.entries({ ...draft, ...change })));
  const isUnapplied = Object.entries(edits.changes).some(
    ([name, value]) => value !== (typed[name as keyof Filter] ?? ""),
  );
  const clean = (name: keyof Filter): string | undefined => readFilter(view, { [name]: draft[name] }).filter?.[name];
  const others = Object.keys(typed).filter((name) => name !== "value" && name !== "state").length;
  const isShown = isOpen ?? others > 0;

  const text = (name: keyof Filter, label: string, placeholder?: string): ReactNode => (
    <TextField
      label={label}
      placeholder={placeholder}
      value={draft[name] ?? ""}
      onChange={(event) => edit({ [name]: event.target.value })}
    />
  );
  const time = (name: "from" | "to", label: string): ReactNode => (
    <TimeField
      label={label}
      value={edits.times[name] ?? toLocal(clean(name), name === "to")}
      onChange={(local) => edit({ [name]: fromLocal(local, name === "to") }, { [name]: local })}
    />
  );
  const choice = (name: keyof Filter, label: string, options: string[][]): ReactNode => (
    <select
      aria-label={label}
      className={`${controlStyle} h-10`}
      value={clean(name) ?? ""}
      onChange={({ target }) => (target.form?.reportValidity() ? apply : edit)({ [name]: target.value })}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {options.map(([value, title]) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
    </select>
  );

  return (
    <search className="mb-4">
      <form
        className="grid gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          apply();
        }}
      >
        <div className="flex flex-wrap gap-2">
          <input
            type="search"
            aria-label="Search history"
            placeholder="An amount, an id, an address or a word"
            className={`${controlStyle} h-10 min-w-0 flex-1 basis-72`}
            value={draft.value ?? ""}
            onChange={(event) => edit({ value: event.target.value })}
          />
          <div className="w-full sm:w-40">{choice("state", "State", labelled(STATES[view]))}</div>
          <Button variant="outline" aria-expanded={isShown} onClick={() => setOpen(!isShown)}>
            <SlidersHorizontal aria-hidden />
            Filters{others > 0 && ` (${others})`}
          </Button>
          <Button type="submit">
            <Search aria-hidden />
            Search
          </Button>
        </div>
        {isShown && (
          <div className="grid grid-cols-1 items-end gap-3 rounded-lg border bg-sunken p-3 sm:grid-cols-2 lg:grid-cols-4">
            {time("from", "From")}
            {time("to", "To")}
            <p className="-mt-1 col-span-full text-muted text-xs">
              {TIMES[view]}, in {timeZone()}. A day with no time counts in full.
            </p>
            {text("tool", "Tool")}
            {text("actor", "Actor")}
            {text("approver", "Approver", "name@example.com")}
            {text("id", "Request or receipt id")}
            {text("fingerprint", "Fingerprint")}
            {view === "events" && text("code", "Code", "DENY_CHANGED")}
            {choice(
              "decision",
              "Decision",
              view === "decisions" ? VERDICTS : decisionKinds.map((kind) => [kind, DECISIONS[kind]]),
            )}
            {choice("outcome", "Outcome", labelled(outcomes))}
            {view === "events" && choice("type", "Event", TYPES)}
          </div>
        )}
        {isUnapplied && (
          <p role="status" className="text-warn text-xs">
            Press Search to apply what you changed.
          </p>
        )}
      </form>
    </search>
  );
}
