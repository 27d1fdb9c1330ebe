"use client";

import type { Filter, View } from "@counterfoil/core/audit";
import { useSearchParams } from "next/navigation";
import { Tabs } from "radix-ui";
import { type ReactNode, useState } from "react";
import { useMe } from "@/api/session.ts";
import { Button } from "@/ui/button.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { ErrorNotice, FieldLabels } from "@/ui/notice.tsx";
import { ExportButton } from "./export.tsx";
import { carryOver, pickFilters, readFilter, show } from "./filter.ts";
import { FilterForm } from "./filter-form.tsx";
import { DecisionList, EventList, ReceiptList, RequestList } from "./lists.tsx";

const VIEWS = [
  { name: "receipts", label: "Receipts" },
  { name: "requests", label: "Requests" },
  { name: "decisions", label: "Decisions" },
  { name: "events", label: "Audit log" },
] as const;

const FORMATS = [
  ["csv", "CSV"],
  ["jsonl", "JSON Lines"],
] as const;

export function History(): ReactNode {
  const query = useSearchParams();
  const { roles } = useMe();
  const isAuditor = roles.includes("auditor");
  const views = VIEWS.filter(({ name }) => isAuditor || name !== "events");
  const asked = query.get("view")?.trim().toLowerCase() || VIEWS[0].name;
  const view = views.find(({ name }) => name === asked)?.name;
  const typed = pickFilters(query);
  const whyNot =
    asked === "events"
      ? "This link is to the audit log, which takes the auditor role."
      : "This link names a list that does not exist. Choose one above.";
  const { filter, error } = view ? readFilter(view, typed) : { filter: null, error: new Error(whyNot) };
  // Clearing starts the form afresh, since a half-typed date is in no state of ours.
  const [clears, setClears] = useState(0);
  if (!isAuditor && !roles.includes("approver"))
    return (
      <PageHeading
        title="History"
        lead="This page takes the approver or auditor role. Your own requests are under My requests."
      />
    );

  return (
    <>
      <PageHeading
        title="History"
        lead={
          isAuditor
            ? "Everything in your organisation, newest first."
            : "Only what you decided, could decide or are the actor of, newest first. An auditor may see more under the same link."
        }
      />
      <Tabs.Root value={view ?? ""} onValueChange={(name) => show(name as View, carryOver(name as View, typed))}>
        <div className="mb-4 flex flex-wrap items-center justify-between gap-3">
          <Tabs.List aria-label="What to list" className="flex gap-1 rounded-lg border bg-sunken p-1">
            {views.map(({ name, label }) => (
              <Tabs.Trigger
                key={name}
                value={name}
                className="cursor-pointer whitespace-nowrap rounded-md px-2 py-1.5 sm:px-3 font-medium text-muted aria-selected:bg-card aria-selected:text-ink aria-selected:shadow-xs"
              >
                {label}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <div className="flex flex-wrap items-center gap-2">
            {view && Object.keys(typed).length > 0 && (
              <Button
                variant="ghost"
                size="small"
                onClick={() => {
                  setClears(clears + 1);
                  show(view, {});
                }}
              >
                Clear filters
              </Button>
            )}
            {view &&
              filter &&
              FORMATS.map(([format, label]) => (
                <ExportButton
                  key={format}
                  size="small"
                  aria-label={`Export ${label}`}
                  wanted={{ view, format, ...filter }}
                >
                  {label}
                </ExportButton>
              ))}
          </div>
        </div>
        {view && <FilterForm key={clears} view={view} typed={typed} />}
        <FieldLabels value={{ value: "Search" }}>
          <ErrorNotice error={error} />
        </FieldLabels>
        <Tabs.Content value="receipts">{filter && <ReceiptList filter={filter as Filter<"receipts">} />}</Tabs.Content>
        <Tabs.Content value="requests">{filter && <RequestList filter={filter as Filter<"requests">} />}</Tabs.Content>
        <Tabs.Content value="decisions">
          {filter && <DecisionList filter={filter as Filter<"decisions">} />}
        </Tabs.Content>
        <Tabs.Content value="events">{filter && <EventList filter={filter} />}</Tabs.Content>
      </Tabs.Root>
    </>
  );
}
