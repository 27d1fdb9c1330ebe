"use client";

import { receiptStates } from "@counterfoil/core/receipt";
import { requestStates } from "@counterfoil/core/request";
import { useRouter, useSearchParams } from "next/navigation";
import { Tabs } from "radix-ui";
import type { ReactNode } from "react";
import { twMerge } from "tailwind-merge";
import { useMe } from "@/api/session.ts";
import { capitalise } from "@/ui/badge.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { controlStyle } from "@/ui/field.tsx";
import { EventList, ReceiptList, RequestList } from "./lists.tsx";

const VIEWS = [
  { name: "receipts", label: "Receipts", states: receiptStates },
  { name: "requests", label: "Requests", states: requestStates },
  { name: "events", label: "Audit log", states: [] },
] as const;

export function History(): ReactNode {
  const router = useRouter();
  const query = useSearchParams();
  const isAuditor = useMe().roles.includes("auditor");
  const views = VIEWS.filter(({ name }) => isAuditor || name !== "events");
  const view = views.find(({ name }) => name === query.get("view")) ?? VIEWS[0];
  const chosen = <State extends string>(states: readonly State[]): State | undefined =>
    states.find((state) => state === query.get("state"));
  const show = (name: string, state = ""): void => router.replace(`/history?view=${name}${state && `&state=${state}`}`);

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
      <Tabs.Root value={view.name} onValueChange={show}>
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
          {view.states.length > 0 && (
            <select
              aria-label="State"
              className={twMerge(controlStyle, "w-40")}
              value={chosen(view.states) ?? ""}
              onChange={(event) => show(view.name, event.target.value)}
            >
              <option value="">Any state</option>
              {view.states.map((state) => (
                <option key={state} value={state}>
                  {capitalise(state)}
                </option>
              ))}
            </select>
          )}
        </div>
        <Tabs.Content value="receipts">
          <ReceiptList state={chosen(receiptStates)} />
        </Tabs.Content>
        <Tabs.Content value="requests">
          <RequestList state={chosen(requestStates)} />
        </Tabs.Content>
        <Tabs.Content value="events">
          <EventList />
        </Tabs.Content>
      </Tabs.Root>
    </>
  );
}
