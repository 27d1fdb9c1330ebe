"use client";

import { historyPath } from "@counterfoil/core/audit";
import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { inTenant } from "@/api/tenant.ts";
import { trpc } from "@/api/trpc.ts";
import { timeZone } from "@/time/format.ts";
import { PageHeading } from "@/ui/card.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { Chart } from "./chart.tsx";
import { MEASURES, type Overview, rejections, type Span } from "./measures.ts";
import { DEFAULT_PERIOD, edgesOf, PERIODS, type Period } from "./periods.ts";

function Attention({ overview: { total, unknownOutcomes }, span }: { overview: Overview; span: Span }): ReactNode {
  const denials = (code: string): string => historyPath("events", { ...span, type: "consume.denied", code });
  const items = [
    ["Changed actions", "Not what was approved", total.changed, denials("DENY_CHANGED"), "text-bad"],
    ["Replays", "The receipt was already used", total.replayed, denials("DENY_USED"), "text-bad"],
    [
      "Unknown outcomes",
      "Unsettled now, of any age",
      unknownOutcomes,
      historyPath("receipts", { outcome: "unknown" }),
      "text-warn",
    ],
    ["Rejections", "People said no", total.rejected, rejections(span), ""],
  ] as const;
  return (
    <ul aria-label="Worth a look" className="mb-4 grid grid-cols-2 gap-4 lg:grid-cols-4">
      {items.map(([title, lead, count, href, colour]) => (
        <li key={title}>
          <Link
            href={inTenant(href)}
            prefetch={false}
            className="block h-full rounded-xl border bg-card p-4 shadow-xs hover:border-edge"
          >
            <span className={`block font-semibold text-2xl tabular-nums ${count > 0 ? colour : "text-muted"}`}>
              {count.toLocaleString()}
            </span>
            <span className="block font-medium">{title}</span>
            <span className="block text-muted text-xs">{lead}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function OverviewPage(): ReactNode {
  const asked = useSearchParams().get("period")?.trim().toLowerCase() ?? "";
  const chosen = Object.hasOwn(PERIODS, asked) ? asked : DEFAULT_PERIOD;
  const period = PERIODS[chosen] as Period;
  const edges = edgesOf(period, new Date(useMe().now));
  const { data: overview, error, isPending } = useQuery(trpc.overview.get.queryOptions({ edges }));
  const periods = (
    <nav aria-label="Period" className="flex flex-wrap rounded-lg bg-sunken p-0.5">
      {Object.entries(PERIODS).map(([name, { label }]) => (
        <Link
          key={name}
          href={inTenant(`/overview?period=${name}`)}
          prefetch={false}
          aria-current={name === chosen ? "true" : undefined}
          className="rounded-md px-1.5 py-1.5 font-medium text-muted hover:text-ink aria-[current]:bg-card aria-[current]:text-ink aria-[current]:shadow-xs max-sm:text-xs sm:px-3"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
  return (
    <>
      <PageHeading title="Overview" lead={`Each bar leads to its rows. Times are in ${timeZone()}.`} action={periods} />
      <ErrorNotice error={error} className="mb-4" />
      {isPending && <Loading />}
      {overview && (
        <>
          <Attention overview={overview} span={{ from: edges[0], to: edges.at(-1) }} />
          <div key={chosen} className="grid grid-cols-1 gap-4 md:grid-cols-2">
            {MEASURES.map((measure) => (
              <Chart key={measure.title} {...{ measure, overview, period }} />
            ))}
          </div>
        </>
      )}
    </>
  );
}
