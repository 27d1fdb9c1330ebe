"use client";

import { limits } from "@counterfoil/core";
import { toolName } from "@counterfoil/core/gate";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { Wrench } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useMe } from "@/api/session.ts";
import { fresh, type Outputs, paged, queryClient, trpc } from "@/api/trpc.ts";
import { ExactText } from "@/arguments/exact-text.tsx";
import { DateTime } from "@/time/time.tsx";
import { Card, PageHeading } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { Empty } from "@/ui/empty.tsx";
import { controlStyle } from "@/ui/field.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { Paged } from "@/ui/paged.tsx";
import { Claims } from "./claims.tsx";

function Row({ tool }: { tool: Outputs["tools"]["list"]["items"][number] }): ReactNode {
  const { id, description, claims, rule, isLetThrough, createdAt, inputSchema } = tool;
  const [isOpen, setOpen] = useState(false);
  const name = toolName(id);
  const tick = useChange(
    trpc.tools.letThrough.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries(trpc.tools.list.pathFilter()),
    }),
    { name: `Your change to ${name}` },
  );
  return (
    <li className="grid grid-cols-1 gap-x-6 gap-y-2 p-4 sm:grid-cols-[minmax(0,1fr)_auto]">
      <div className="grid grid-cols-1 gap-1 overflow-clip">
        <p className="font-mono text-[13px]">
          <span className="font-semibold">{name}</span>
          <span className="text-muted">{id.slice(name.length)}</span>
        </p>
        {description && (
          <p className={`text-muted ${isOpen ? "" : "line-clamp-2"}`}>
            <ExactText text={description.trim()} />
          </p>
        )}
        <Claims claims={claims} />
        {rule && <p className="text-warn">The rule "{rule}" comes first, wherever it matches.</p>}
        <details onToggle={(event) => setOpen(event.currentTarget.open)} className="text-muted text-xs leading-5">
          <summary className="cursor-pointer py-0.5">
            Definition, registered <DateTime at={createdAt} />
          </summary>
          {isOpen && (
            <div className="font-mono">
              <ExactText text={JSON.stringify(JSON.parse(inputSchema), null, 2)} />
            </div>
          )}
        </details>
        <ErrorNotice error={tick.error} />
      </div>
      <label className="flex cursor-pointer items-center gap-2 self-start justify-self-start whitespace-nowrap font-medium">
        <input
          type="checkbox"
          aria-label={`Let through ${id}`}
          className="size-4 accent-good"
          checked={tick.isPending ? Boolean(tick.variables?.allowed) : isLetThrough}
          disabled={!useMe().roles.includes("admin")}
          onChange={(event) => tick.run({ tool: id, allowed: event.target.checked })}
        />
        Let through
      </label>
    </li>
  );
}

export function Tools(): ReactNode {
  const [typed, setTyped] = useState("");
  const search = typed.trim() || undefined;
  const query = useInfiniteQuery(
    trpc.tools.list.infiniteQueryOptions({ search }, { ...paged, ...fresh, placeholderData: keepPreviousData }),
  );
  return (
    <>
      <PageHeading
        title="Tools"
        lead="A ticked tool runs without asking anyone, and is still recorded. If its definition changes, it is a new tool, and asks again."
      />
      <input
        type="search"
        aria-label="Name"
        placeholder="Filter by name"
        maxLength={limits.nameLength}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        className={`${controlStyle} mb-4`}
      />
      <Paged
        query={query}
        empty={
          <Empty
            icon={Wrench}
            title={search ? "Nothing matches" : "No tools yet"}
            lead="A tool appears here once a service has registered it."
          />
        }
      >
        {(tools) => (
          <Card>
            <ul className="divide-y">
              {tools.map((tool) => (
                <Row key={tool.id} tool={tool} />
              ))}
            </ul>
          </Card>
        )}
      </Paged>
    </>
  );
}
