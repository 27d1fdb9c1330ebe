"use client";

import type { Filter, View } from "@counterfoil/core/audit";
import { useSearchParams } from "next/navigation";
import { Tabs } from "radix-ui";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { Button } from "@/ui/button.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { ExportButtons } from "./export.tsx";
import { carryOver, pickFilters, readFilter, show } from "./filter.ts";
import { FilterForm } from "./filter-form.tsx";
import { EventList, ReceiptList, RequestList } from "./lists.tsx";

const VIEWS = [
  { name: "receipts", label: "Receipts" },
  { name: "requests", label: "Requests" },
  { name: "events", label: "Audit log" },
] as const;

export function History(): ReactNode {
  const query = useSearchParams();
  const isAuditor = useMe().roles.includes("auditor");
  const views = VIEWS.filter(({ name }) => isAuditor || name !== "events");
  const { name: view } = views.find(({ name }) => name === query.get("view")?.trim().toLowerCase()) ?? VIEWS[0];
  const typed = pickFilters(view, query);
  const { filter, error } = readFilter(view, typed);

  return (
    <>
      <PageHeading
        title="History"
        lead={
          isAuditor
            ? "Everything in your organisation, newest first."
            : "What you decided or could decide, newest first."
        }
      />
      <Tabs.Root value={view} onValueChange={(name) => show(name as View, carryOver(name as View, typed))}>
        <div className="mb-4 flex flex-wrap items-center justify-between gap-3">
          <Tabs.List aria-label="What to list" className="flex gap-1 rounded-lg border bg-sunken p-1">
            {views.map(({ name, label }) => (
              <Tabs.Trigger
                key={name}
                value={name}
                className="cursor-pointer rounded-md px-3 py-1.5 font-medium text-muted aria-selected:bg-card aria-selected:text-ink aria-selected:shadow-xs"
              >
                {label}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <div className="flex flex-wrap items-center gap-2">
            {Object.keys(typed).length > 0 && (
              <Button variant="ghost" size="small" onClick={() => show(view, {})}>
                Clear filters
              </Button>
            )}
            {filter && <ExportButtons view={view} filter={filter} />}
          </div>
        </div>
        <FilterForm view={view} typed={typed} />
        <ErrorNotice error={error} />
        <Tabs.Content value="receipts">{filter && <ReceiptList filter={filter as Filter<"receipts">} />}</Tabs.Content>
        <Tabs.Content value="requests">{filter && <RequestList filter={filter as Filter<"requests">} />}</Tabs.Content>
        <Tabs.Content value="events">{filter && <EventList filter={filter} />}</Tabs.Content>
      </Tabs.Root>
    </>
  );
}
