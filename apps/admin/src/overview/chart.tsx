import Link from "next/link";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { inTenant } from "@/api/tenant.ts";
import { Card } from "@/ui/card.tsx";
import type { Measure, Overview } from "./measures.ts";
import type { Period } from "./periods.ts";

interface ChartProps {
  measure: Measure;
  overview: Overview;
  period: Period;
}

/** A bar chart whose bars are links. It is a single tab stop, and the arrow keys move between bars. */
export function Chart({ measure, overview, period }: ChartProps): ReactNode {
  const { title, lead, colour, of, format, detail, rows } = measure;
  const dates = new Intl.DateTimeFormat(undefined, period.format);
  const read = (value: number | null): string => (value === null ? "no decisions" : format(value));
  const bars = overview.spans.map(({ from, to, ...figures }) => {
    const value = of(figures);
    return {
      when: period.isRange ? dates.formatRange(Date.parse(from), Date.parse(to) - 1) : dates.format(Date.parse(from)),
      value,
      text: detail && value !== null ? `${read(value)} (${detail(figures)})` : read(value),
      href: inTenant(rows({ from, to })),
    };
  });
  const top = measure.top ?? Math.max(...bars.map(({ value }) => value ?? 0));

  const last = bars.length - 1;
  const [current, setCurrent] = useState(last);
  function move(event: KeyboardEvent): void {
    const next = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.closest("ol")?.querySelectorAll("a")[next]?.focus();
  }
  return (
    <Card
      layout="plain"
      title={title}
      aside={<span className="font-semibold tabular-nums">{read(of(overview.total))}</span>}
    >
      <p className="mb-3 text-muted">{lead}</p>
      <p aria-hidden className="min-h-4 text-muted text-xs">
        {top ? format(top) : ""}
      </p>
      <ol className="flex h-32 border-t border-b border-b-edge">
        {bars.map(({ when, value, text, href }, index) => {
          const height = value ? Math.max((value / top) * 100, 2) : 0;
          return (
            <li key={href} className="min-w-0 flex-1">
              <Link
                href={href}
                prefetch={false}
                aria-label={`${when}: ${text}`}
                tabIndex={index === current ? 0 : -1}
                onFocus={() => setCurrent(index)}
                onPointerEnter={() => setCurrent(index)}
                onKeyDown={move}
                className={`block h-full ${index === current ? "bg-sunken" : ""}`}
              >
                <svg aria-hidden="true" className={`size-full fill-current ${colour}`}>
                  <rect x="12%" width="76%" y={`${100 - height}%`} height={`${height}%`} />
                </svg>
              </Link>
            </li>
          );
        })}
      </ol>
      <div aria-hidden className="mt-1 flex justify-between text-muted text-xs">
        <span>{bars[0]?.when}</span>
        <span>{bars[last]?.when}</span>
      </div>
      <p aria-hidden className="mt-3 tabular-nums">
        <span className="font-medium">{bars[current]?.when}:</span> {bars[current]?.text}
      </p>
    </Card>
  );
}
