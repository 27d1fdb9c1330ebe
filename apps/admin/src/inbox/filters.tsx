import { limits } from "@counterfoil/core";
import { type ReactNode, useEffect, useRef } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { twMerge } from "tailwind-merge";
import { controlStyle } from "@/ui/field.tsx";
import { useFilter } from "./filter.ts";

/** The inbox's keys also work on a checkbox, but not in a field that takes text, nor behind a dialog. */
export const LIST_KEYS = {
  enableOnFormTags: true,
  ignoreEventWhen: ({ target }: KeyboardEvent): boolean =>
    document.querySelector("[role=dialog]") !== null ||
    (target instanceof Element && target.matches("select, input:not([type=checkbox])")),
};

interface FiltersProps {
  tools: { name: string; count: number }[];
  /** Called with what is typed, when the user moves on from the actor field to the list. */
  onEnter: (actor: string | undefined) => void;
}

export function Filters({ tools, onEnter }: FiltersProps): ReactNode {
  const { filter, change } = useFilter();
  const actorField = useRef<HTMLInputElement>(null);
  // The address changes without typing too, as with Back or the link to the inbox.
  useEffect(() => {
    const [field, actor] = [actorField.current, filter.actor ?? ""];
    const isCurrent = actor === (new URLSearchParams(location.search).get("actor")?.trim() ?? "");
    if (field && isCurrent && field.value.trim() !== actor) field.value = actor;
  }, [filter.actor]);
  useHotkeys("/", () => actorField.current?.focus(), { ...LIST_KEYS, useKey: true, preventDefault: true });
  const chosen =
    filter.tool && !tools.some(({ name }) => name === filter.tool) ? [{ name: filter.tool, count: 0 }] : [];
  const style = twMerge(controlStyle, "h-10 min-w-0");
  return (
    <search className="grid grid-cols-2 gap-2 sm:grid-cols-[minmax(0,1fr)_14rem_10rem]">
      <input
        ref={actorField}
        type="search"
        aria-label="Actor"
        placeholder="Filter by actor"
        maxLength={limits.nameLength}
        defaultValue={filter.actor}
        onChange={(event) => change({ actor: event.target.value.trim() })}
        onKeyDown={({ key, currentTarget }) =>
          (key === "Enter" || key === "ArrowDown") && onEnter(currentTarget.value.trim() || undefined)
        }
        className={`${style} max-sm:col-span-2`}
      />
      <select
        aria-label="Tool"
        value={filter.tool ?? ""}
        onChange={(event) => change({ tool: event.target.value })}
        className={style}
      >
        <option value="">All tools</option>
        {[...chosen, ...tools].map(({ name, count }) => (
          <option key={name} value={name}>
            {name} ({count.toLocaleString()})
          </option>
        ))}
      </select>
      <select
        aria-label="Order"
        value={filter.order ?? ""}
        onChange={(event) => change({ order: event.target.value ? "newest" : undefined })}
        className={style}
      >
        <option value="">Oldest first</option>
        <option value="newest">Newest first</option>
      </select>
    </search>
  );
}
