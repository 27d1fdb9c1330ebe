"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { twMerge } from "tailwind-merge";
import { useMe } from "@/api/session.ts";
import { fresh, queryClient, trpc } from "@/api/trpc.ts";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { Card, Fact, PageHeading } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { CodeBlock } from "@/ui/code-block.tsx";
import { Confirm } from "@/ui/confirm.tsx";
import { controlStyle } from "@/ui/field.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";
import { useDraft } from "./draft.ts";
import { EXAMPLE, FIELDS } from "./examples.ts";
import { Preview } from "./preview.tsx";
import { Versions } from "./versions.tsx";

function Editor({ inForce }: { inForce: { version: number; source: string } }): ReactNode {
  const isAdmin = useMe().roles.includes("admin");
  const [kept, setDraft] = useDraft();
  const draft = isAdmin && kept?.source !== inForce.source ? kept : undefined;
  const source = draft?.source ?? inForce.source;
  const isEdited = draft !== undefined;
  const isOvertaken = isEdited && draft.baseVersion !== inForce.version;
  const preview = useMutation(trpc.policy.preview.mutationOptions());
  const apply = useChange(
    trpc.policy.set.mutationOptions({
      async onSuccess() {
        await queryClient.invalidateQueries(trpc.policy.get.pathFilter());
        setDraft(undefined);
      },
    }),
    { name: "Applying the policy" },
  );
  const checked = isEdited && preview.variables?.source === source ? preview : undefined;
  const edit = (text: string, baseVersion = draft?.baseVersion ?? inForce.version): void => {
    setDraft(text === inForce.source ? undefined : { source: text, baseVersion });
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
            readOnly={!isAdmin || apply.isPending}
            value={source}
            onChange={(event) => edit(event.target.value)}
          />
          {isAdmin && (
            <div className="flex flex-wrap items-center justify-end gap-3">
              <p className="grow text-muted max-sm:w-full text-xs">
                Applying revokes the unused receipts that the draft would not allow.
              </p>
              {isEdited && (
                <Confirm
                  verb="Discard"
                  subject="the draft"
                  lead="The text goes back to the version in force."
                  confirm="Discard draft"
                  action={async () => edit(inForce.source)}
                  done="The draft is discarded."
                />
              )}
              <Button
                variant="outline"
                disabled={!isEdited || preview.isPending}
                onClick={() => preview.mutate({ source })}
              >
                Check
              </Button>
              <Button disabled={!checked?.isSuccess || apply.isPending} onClick={() => draft && apply.run(draft)}>
                Apply
              </Button>
            </div>
          )}
        </Card>
        <ErrorNotice error={apply.error ?? checked?.error ?? null} />
        {isOvertaken && !apply.isPending && (
          <Notice tone="warn" className="grid justify-items-start gap-2">
            Your draft began from version {draft.baseVersion}, and version {inForce.version} is in force now. Open that
            under Versions, and copy what should stay into your draft.
            <Button
              variant="outline"
              size="small"
              className="text-ink"
              onClick={() => {
                edit(source, inForce.version);
                preview.reset();
              }}
            >
              Let my draft replace version {inForce.version}
            </Button>
          </Notice>
        )}
        {apply.data &&
          (apply.data.version < inForce.version ? (
            <Notice tone="warn">
              Your version {apply.data.version} has been replaced by version {inForce.version}.
            </Notice>
          ) : (
            <Notice tone="good">Version {apply.data.version} is in force.</Notice>
          ))}
        {checked?.data && !apply.data && <Preview {...checked.data} />}
      </div>
      <div className="grid grid-cols-1 gap-4">
        <Versions hasDraft={isEdited} onUse={isAdmin ? (text) => edit(text, inForce.version) : undefined} />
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
  const { data, error, isPending } = useQuery(trpc.policy.get.queryOptions({}, fresh));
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
