import type { ReactNode } from "react";
import { twMerge } from "tailwind-merge";

const LAYOUTS = {
  plain: "p-4",
  stack: "grid grid-cols-1 gap-3 p-4",
  form: "grid gap-4 p-4",
  row: "flex flex-wrap items-center justify-between gap-3 p-4",
};

interface CardProps {
  title?: string;
  aside?: ReactNode;
  /** Pads and arranges the content. Without it, the content reaches the card's edges. */
  layout?: keyof typeof LAYOUTS;
  className?: string;
  children: ReactNode;
}

export function Card({ title, aside, layout, className, children }: CardProps): ReactNode {
  return (
    <section aria-label={title} className={twMerge("min-w-0 rounded-xl border bg-card shadow-xs", className)}>
      {title && (
        <div className="flex min-h-12 flex-wrap items-center justify-between gap-x-3 gap-y-1 border-b px-4 py-2">
          <h2 className="font-semibold">{title}</h2>
          {aside}
        </div>
      )}
      {layout ? <div className={LAYOUTS[layout]}>{children}</div> : children}
    </section>
  );
}

export function PageHeading({ title, lead, action }: { title: string; lead: string; action?: ReactNode }): ReactNode {
  return (
    <div className="mb-6 flex flex-wrap items-end justify-between gap-4">
      <div>
        <h1 className="font-semibold text-2xl tracking-tight">{title}</h1>
        <p className="mt-1 text-muted">{lead}</p>
      </div>
      {action}
    </div>
  );
}

export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-muted text-xs">{label}</dt>
      <dd className="mt-0.5">{children}</dd>
    </div>
  );
}
