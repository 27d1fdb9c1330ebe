"use client";

import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { RefreshCw, SearchX } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { paged, trpc } from "@/api/trpc.ts";
import { Button } from "@/ui/button.tsx";
import { Card, PageHeading } from "@/ui/card.tsx";
import { Empty } from "@/ui/empty.tsx";
import { KeyHints } from "@/ui/keys.tsx";
import { Paged } from "@/ui/paged.tsx";
import { useFilter } from "./filter.ts";
import { Filters, LIST_KEYS } from "./filters.tsx";
import { FirstRequest } from "./first-request.tsx";
import { Row } from "./row.tsx";
import { Selection } from "./selection.tsx";
import { useStableRows } from "./stable-rows.ts";

function moveFocus(list: HTMLElement | null, by: number): void {
  const rows = [...(list?.children ?? [])];
  const at = rows.findIndex((row) => row.contains(document.activeElement));
  rows[at === -1 ? 0 : at + by]?.querySelector("a")?.focus();
}

interface ListProps {
  /** Set while the focus is to move to the first row that passes this filter, once that has loaded. */
  focusFor: { actor: string | undefined } | undefined;
  onFocused: () => void;
}

function List({ focusFor, onFocused }: ListProps): ReactNode {
  const { filter, search } = useFilter();
  const inbox = useInfiniteQuery(trpc.requests.inbox.infiniteQueryOptions(filter, { ...paged, gcTime: 0 }));
  const [[hasPointer, setPointer], [hasFocus, setFocus]] = [useState(false), useState(false)];
  const [ticked, setTicked] = useState<string[]>([]);
  const toggle = useCallback(
    (id: string) => setTicked((ids) => (ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id])),
    [],
  );

  // Hold rows still while the user may be about to click. A touch screen has no hover, so there they are always held.
  const isHeld = hasPointer || hasFocus || ticked.length > 0 || matchMedia("(pointer: coarse)").matches;
  const live = inbox.data?.pages.flatMap((page) => page.items) ?? [];
  const { rows, isGone, isOutdated, catchUp } = useStableRows(
    live,
    isHeld,
    !inbox.hasNextPage,
    filter.order === "newest",
  );
  const waiting = rows.filter((row) => !isGone(row));
  const selected = rows.filter(({ id }) => ticked.includes(id));

  const list = useRef<HTMLUListElement>(null);
  const isFocusDue = focusFor !== undefined && focusFor.actor === filter.actor && !inbox.isPending;
  useEffect(() => {
    if (!isFocusDue) return;
    list.current?.querySelector("a")?.focus();
    onFocused();
  }, [isFocusDue, onFocused]);
  useHotkeys("j", () => moveFocus(list.current, 1), LIST_KEYS);
  useHotkeys("k", () => moveFocus(list.current, -1), LIST_KEYS);
  useHotkeys("x", () => list.current?.querySelector<HTMLElement>("li:focus-within input")?.click(), LIST_KEYS);

  const card = (
    <Card className="overflow-clip">
      <div className="flex h-11 items-center justify-between border-b pr-2 text-muted text-xs">
        <label className="flex cursor-pointer items-center gap-4 self-stretch px-4">
          <input
            type="checkbox"
            className="size-4 accent-good"
            checked={waiting.length > 0 && waiting.every(({ id }) => ticked.includes(id))}
            onChange={(event) => setTicked(event.target.checked ? waiting.map(({ id }) => id) : [])}
          />
          Select all shown
        </label>
        {isOutdated && (
          <Button
            variant="ghost"
            size="small"
            className="text-info text-xs"
            onClick={() => {
              setTicked(selected.flatMap((row) => (isGone(row) ? [] : row.id)));
              catchUp();
            }}
          >
            <RefreshCw aria-hidden /> Update the list
          </Button>
        )}
      </div>
      <ul
        ref={list}
        aria-label="Requests"
        className="divide-y"
        onPointerEnter={() => setPointer(true)}
        onPointerLeave={() => setPointer(false)}
        onFocus={(event) => setFocus(event.target.matches(":focus-visible"))}
        onBlur={(event) => event.currentTarget.contains(event.relatedTarget) || setFocus(false)}
      >
        {rows.map((row) => (
          <Row
            key={row.id}
            request={row}
            search={search}
            isGone={isGone(row)}
            isSelected={selected.includes(row)}
            onToggle={toggle}
          />
        ))}
      </ul>
    </Card>
  );
  const nothing =
    filter.tool || filter.actor ? (
      <Empty icon={SearchX} title="Nothing matches" lead="No waiting request passes this filter." />
    ) : (
      <FirstRequest />
    );

  return (
    <>
      <Paged query={inbox} empty={rows.length > 0 ? card : nothing}>
        {() => card}
      </Paged>
      {rows.length > 0 && <KeyHints hints={{ j: "down", k: "up", Enter: "open", x: "select", "/": "filter" }} />}
      {selected.length > 0 && (
        <Selection
          {...{ selected, search }}
          goneCount={selected.filter(isGone).length}
          onClear={(except = []) => setTicked(except)}
        />
      )}
    </>
  );
}

/** The inbox page. It has no Approve button, because a row shows only a summary of the action. */
export function Inbox(): ReactNode {
  const { search } = useFilter();
  const [focusFor, setFocusFor] = useState<ListProps["focusFor"]>();
  const { total = 0, tools = [] } = useQuery(trpc.requests.count.queryOptions()).data ?? {};
  const lead = total
    ? `${total.toLocaleString()} ${total === 1 ? "action waits" : "actions wait"} for your decision.`
    : "Actions that wait for your decision.";
  return (
    <>
      <PageHeading title="Inbox" lead={lead} />
      <div className="grid grid-cols-1 gap-4 pb-24">
        <Filters tools={tools} onEnter={(actor) => setFocusFor({ actor })} />
        <List key={search} focusFor={focusFor} onFocused={() => setFocusFor(undefined)} />
      </div>
    </>
  );
}
