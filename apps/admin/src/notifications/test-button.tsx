import type { ReactNode } from "react";
import { trpc } from "@/api/trpc.ts";
import { Button } from "@/ui/button.tsx";
import { useChange } from "@/ui/change.ts";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";

/** A button that sends a test notification and shows the result. `children` are further buttons in its row. */
export function TestButton({ id, name, children }: { id: string; name: string; children?: ReactNode }): ReactNode {
  const { run, data, error, isPending } = useChange(trpc.destinations.test.mutationOptions());
  const noticeStyle = "px-3 py-2 text-xs";
  return (
    <div className="grid max-w-xs gap-2">
      <div className="flex gap-2 max-md:flex-wrap">
        <Button
          variant="outline"
          size="small"
          aria-label={`Test ${name}`}
          disabled={isPending}
          onClick={() => run({ id })}
        >
          Test
        </Button>
        {children}
      </div>
      {isPending && (
        <Notice tone="plain" className={noticeStyle}>
          Sending…
        </Notice>
      )}
      {data && (
        <Notice tone={data.state === "delivered" ? "good" : "bad"} className={noticeStyle}>
          {data.state === "delivered" ? "Delivered." : "Not delivered."} {data.result}
        </Notice>
      )}
      <ErrorNotice error={error} className={noticeStyle} />
    </div>
  );
}
