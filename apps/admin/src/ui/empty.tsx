import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Card } from "./card.tsx";

export function Empty({
  icon: Icon,
  title,
  lead,
  children,
}: {
  icon: LucideIcon;
  title: string;
  lead: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Card className="grid justify-items-center gap-1 px-6 py-12 text-center">
      <span className="mb-3 rounded-full bg-sunken p-3 text-muted">
        <Icon aria-hidden className="size-6" />
      </span>
      <h2 className="font-semibold text-base">{title}</h2>
      <p className="max-w-md text-muted">{lead}</p>
      {children && <div className="mt-4 grid justify-items-center gap-3">{children}</div>}
    </Card>
  );
}
