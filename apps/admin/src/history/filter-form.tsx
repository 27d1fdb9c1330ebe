import { decisionKinds, type Filter, type View } from "@counterfoil/core/audit";
import { outcomes, receiptStates, requestStates } from "@counterfoil/core/gate";
import { Search, SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { capitalise } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { controlStyle, TextField } from "@/ui/field.tsx";
import { EVENTS } from "./events.ts";
import { pickFilters, type RawFilter, readFilter, show } from "./filter.ts";

const labelled = (values: readonly string[]): string[][] => values.map((value) => [value, capitalise(value)]);

const STATES = {
  receipts: receiptStates,
  requests: requestStates,
  events: [...new Set([...requestStates, ...receiptStates])],
};
const DECISIONS = { approve: "Approved by people", reject: "Rejected by a person", policy: "Decided by policy" };
const TYPES = Object.entries(EVENTS).map(([type, { label }]) => [type, label]);

/** Formats an ISO time for a `datetime-local` input, in the user's time zone. */
function toLocal(time: string | undefined): string {
  if (!time) return "";
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** The history filter form. Applied filters live in the URL; the state here is only edits not yet submitted. */
export function FilterForm({ view, typed }: { view: View; typed: RawFilter }): ReactNode {
  const [isOpen, setOpen] = useState<boolean>();
  const [edits, setEdits] = useState({ of: JSON.stringify(typed), changes: {} as RawFilter });
  if (edits.of !== JSON.stringify(typed)) setEdits({ of: JSON.stringify(typed), changes: {} });
  const draft = { ...typed, ...edits.changes };
  const edit = (change: RawFilter): void => setEdits({ ...edits, changes: { ...edits.changes, ...change } });
  const apply = (change: RawFilter = {}): void =>
    show(view, pickFilters(view, Object.entries({ ...draft, ...change })));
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
    <TextField
      key={typed[name] ?? name}
      label={label}
      type="datetime-local"
      step={1}
      max="9999-12-31T00:00"
      defaultValue={toLocal(readFilter(view, { [name]: typed[name] }).filter?.[name])}
      onChange={({ target: { value } }) => edit({ [name]: value && (new Date(value).toJSON() ?? value) })}
    />
  );
  const choice = (name: keyof Filter, label: string, options: string[][]): ReactNode => (
    <select
      aria-label={label}
      className={`${controlStyle} h-10`}
      value={clean(name) ?? ""}
      onChange={(event) => apply({ [name]: event.target.value })}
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
            aria-label="Search the arguments"
            placeholder="An order number, an address, any value"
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
            {time("to", "Before")}
            {text("tool", "Tool")}
            {text("actor", "Actor")}
            {text("approver", "Approver", "name@example.com")}
            {text("id", "Request or receipt id")}
            {text("fingerprint", "Fingerprint")}
            {view === "events" && text("code", "Code", "DENY_CHANGED")}
            {choice(
              "decision",
              "Decision",
              decisionKinds.map((kind) => [kind, DECISIONS[kind]]),
            )}
            {choice("outcome", "Outcome", labelled(outcomes))}
            {view === "events" && choice("type", "Event", TYPES)}
          </div>
        )}
      </form>
    </search>
  );
}
