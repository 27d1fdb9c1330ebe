"use client";

import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { twMerge } from "tailwind-merge";
import { useMe } from "@/api/session.ts";
import { client, paged, trpc } from "@/api/trpc.ts";
import { authorOf } from "@/history/events.ts";
import { DateTime } from "@/time/time.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { Card, Fact, PageHeading } from "@/ui/card.tsx";
import { CodeBlock } from "@/ui/code-block.tsx";
import { controlStyle } from "@/ui/field.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";
import { Paged } from "@/ui/paged.tsx";
import { EXAMPLE, FIELDS } from "./examples.ts";
import { Preview } from "./preview.tsx";

function Versions({ onOpen }: { onOpen: (source: string) => void }): ReactNode {
  const versions = useInfiniteQuery(trpc.policy.list.infiniteQueryOptions({ limit: 5 }, paged));
  const open = useMutation({
    mutationFn: (version: number) => client.policy.get.query({ version }),
    onSuccess: ({ source }) => onOpen(source),
  });
  return (
    <Card title="Versions">
      <div className="grid gap-3 p-4">
        <Paged query={versions} empty={<p className="text-muted">No policy has been set.</p>}>
          {(items) =>
            items.map((item) => (
              <div key={item.id} className="flex items-center justify-between gap-3">
                <p className="min-w-0 text-muted text-xs leading-5 *:block">
                  <span className="font-medium text-ink text-sm">Version {item.id}</span>
                  <span>by {authorOf(item)}</span>
                  <DateTime at={item.createdAt} />
                </p>
                <Button
                  variant="outline"
                  size="small"
                  aria-label={`Open version ${item.id}`}
                  onClick={() => open.mutate(item.id)}
                >
                  Open
                </Button>
              </div>
            ))
          }
        </Paged>
        <ErrorNotice error={open.error} />
      </div>
    </Card>
  );
}

function Editor({ inForce }: { inForce: { version: number; source: string } }): ReactNode {
  const isAdmin = useMe().roles.includes("admin");
  // A draft keeps the version that it was based on, so that the server can refuse to overwrite a newer one.
  const [draft, setDraft] = useState<{ source: string; baseVersion: number }>();
  const source = draft?.source ?? inForce.source;
  const isEdited = source !== inForce.source;
  const preview = useMutation(trpc.policy.preview.mutationOptions());
  const apply = useMutation(trpc.policy.set.mutationOptions());
  const checked = isEdited && preview.variables?.source === source ? preview : undefined;
  const edit = (text: string, baseVersion = isEdited && draft ? draft.baseVersion : inForce.version): void => {
    setDraft({ source: text, baseVersion });
    apply.reset();
  };

  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
      <div className="grid grid-cols-1 gap-4">
        <Card
          layout="form"
          title="Rules"
          aside={
            isEdited ? (
              <Badge tone="warn">Not in force</Badge>
            ) : (
              <Badge tone="good">Version {inForce.version}, in force</Badge>
            )
          }
        >
          <textarea
            aria-label="Policy, in YAML"
            className={twMerge(controlStyle, "font-mono leading-6 sm:text-[13px]")}
            rows={Math.min(40, Math.max(14, source.split("\n").length + 1))}
            wrap="off"
            spellCheck={false}
            autoCapitalize="none"
            readOnly={!isAdmin}
            value={source}
            onChange={(event) => edit(event.target.value)}
          />
          {isAdmin && (
            <div className="flex flex-wrap items-center justify-end gap-3">
              <p className="grow text-muted max-sm:w-full text-xs">
                Applying revokes the unused receipts that the draft would not allow.
              </p>
              <Button
                variant="outline"
                disabled={!isEdited || preview.isPending}
                onClick={() => preview.mutate({ source })}
              >
                Check
              </Button>
              <Button disabled={!checked?.isSuccess || apply.isPending} onClick={() => draft && apply.mutate(draft)}>
                Apply
              </Button>
            </div>
          )}
        </Card>
        <ErrorNotice error={apply.error ?? checked?.error ?? null} />
        {apply.data && <Notice tone="good">Version {apply.data.version} is in force.</Notice>}
        {checked?.data && !apply.data && <Preview {...checked.data} />}
      </div>
      <div className="grid grid-cols-1 gap-4">
        <Versions onOpen={(text) => edit(text, inForce.version)} />
        <Card title="How to write a rule">
          <div className="grid grid-cols-1 gap-4 p-4">
            <CodeBlock label="the example" code={EXAMPLE} />
            <dl className="grid gap-2.5">
              {FIELDS.map(([name, meaning]) => (
                <Fact key={name} label={name}>
                  {meaning}
                </Fact>
              ))}
            </dl>
          </div>
        </Card>
      </div>
    </div>
  );
}

export function PolicyPage(): ReactNode {
  const { data, error, isPending } = useQuery(trpc.policy.get.queryOptions({}));
  return (
    <>
      <PageHeading
        title="Policy"
        lead="The first rule that matches an action denies it, allows it, or says whom to ask."
      />
      <ErrorNotice error={error} className="mb-4" />
      {isPending && <Loading />}
      {data && <Editor inForce={data} />}
    </>
  );
}
