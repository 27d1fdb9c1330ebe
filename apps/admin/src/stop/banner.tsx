import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "@/api/trpc.ts";

export function scopeOf({ tool, actor }: { tool: string; actor: string }): string {
  return (
    [tool !== "*" && `the tool ${tool}`, actor !== "*" && `the actor ${actor}`].filter(Boolean).join(" for ") ||
    "everything"
  );
}

/** Shows active freezes (emergency stops) on every page, so that nobody forgets to lift one. */
export function FreezeBanner(): ReactNode {
  const { data: freezes = [] } = useQuery(trpc.freezes.list.queryOptions(undefined, { refetchInterval: 10_000 }));
  if (freezes.length === 0) return null;
  return (
    <p role="status" className="bg-bad px-4 py-2 text-center font-medium text-on-solid">
      Emergency stop on {freezes.slice(0, 3).map(scopeOf).join(", ")}
      {freezes.length > 3 && ` and ${freezes.length - 3} more`}
    </p>
  );
}
