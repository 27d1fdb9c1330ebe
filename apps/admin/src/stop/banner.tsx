import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { trpc } from "@/api/trpc.ts";
import { ExactText } from "@/arguments/exact-text.tsx";
import { authorOf } from "@/history/events.ts";

const MAX_SHOWN = 3;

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
    <div role="status" className="bg-bad px-4 py-2 text-center text-on-solid">
      {freezes.slice(0, MAX_SHOWN).map(({ id, author, comment, ...scope }) => (
        <p key={id} className="line-clamp-2">
          <strong className="font-semibold">Emergency stop on {scopeOf(scope)}</strong>
          {author && `, by ${authorOf({ author })}`}
          {comment && (
            <>
              : <ExactText text={comment} />
            </>
          )}
        </p>
      ))}
      <Link href="/stop" className="font-medium underline underline-offset-2 outline-on-solid">
        {freezes.length > MAX_SHOWN ? `See all ${freezes.length} stops` : "See the stop"}
      </Link>
    </div>
  );
}
