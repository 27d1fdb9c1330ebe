import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { type ReactNode, use } from "react";
import { fresh, paged, trpc } from "@/api/trpc.ts";
import { authorOf } from "@/history/events.ts";
import { DateTime } from "@/time/time.tsx";
import { Button } from "@/ui/button.tsx";
import { Card } from "@/ui/card.tsx";
import { DialogContext } from "@/ui/change.ts";
import { CodeBlock } from "@/ui/code-block.tsx";
import { RowDialog } from "@/ui/confirm.tsx";
import { DialogActions } from "@/ui/dialog.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { Paged } from "@/ui/paged.tsx";

interface VersionsProps {
  hasDraft: boolean;
  /** Makes an old version's text the draft. Only an admin has it. */
  onUse?: (source: string) => void;
}

function Version({ version, hasDraft, onUse }: VersionsProps & { version: number }): ReactNode {
  const { data, error } = useQuery(trpc.policy.get.queryOptions({ version }));
  const dialog = use(DialogContext);
  return (
    <div className="grid grid-cols-1 gap-4">
      {data ? (
        <CodeBlock label={`version ${version}`} code={data.source} />
      ) : error ? (
        <ErrorNotice error={error} />
      ) : (
        <Loading />
      )}
      <DialogActions closeLabel="Close">
        {data && onUse && (
          <Button
            variant={hasDraft ? "danger" : "solid"}
            onClick={() => {
              onUse(data.source);
              dialog?.close();
            }}
          >
            {hasDraft ? "Replace my draft with it" : "Start a draft from it"}
          </Button>
        )}
      </DialogActions>
    </div>
  );
}

export function Versions(props: VersionsProps): ReactNode {
  const versions = useInfiniteQuery(trpc.policy.list.infiniteQueryOptions({ limit: 5 }, { ...paged, ...fresh }));
  return (
    <Card layout="stack" title="Versions">
      <Paged query={versions} empty={<p className="text-muted">No policy has been set.</p>}>
        {(items) =>
          items.map((item) => (
            <div key={item.id} className="flex items-center justify-between gap-3">
              <p className="min-w-0 text-muted text-xs leading-5 *:block">
                <span className="font-medium text-ink text-sm">Version {item.id}</span>
                <span>by {authorOf(item)}</span>
                <DateTime at={item.createdAt} />
              </p>
              <RowDialog
                verb="Open"
                subject={`version ${item.id}`}
                title={`Version ${item.id}`}
                lead={`Applied by ${authorOf(item)}.`}
              >
                <Version version={item.id} {...props} />
              </RowDialog>
            </div>
          ))
        }
      </Paged>
    </Card>
  );
}
