import { limits } from "@counterfoil/core";
import { type ReactNode, useRef } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { twMerge } from "tailwind-merge";
import { controlStyle } from "@/ui/field.tsx";
import { useFilter } from "./filter.ts";

export function Filters({ tools }: { tools: { name: string; count: number }[] }): ReactNode {
  const { filter, change } = useFilter();
  const actorField = useRef<HTMLInputElement>(null);
  useHotkeys("/", () => actorField.current?.focus(), { useKey: true, preventDefault: true });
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
        onKeyDown={({ key }) =>
          (key === "Enter" || key === "ArrowDown") &&
          document.querySelector<HTMLElement>("[aria-label=Requests] a")?.focus()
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
