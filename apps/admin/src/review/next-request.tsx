import { useMutation } from "@tanstack/react-query";
import { ArrowRight } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import type { ReactNode, Ref } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { requestHref } from "@/api/tenant.ts";
import { client } from "@/api/trpc.ts";
import { useFilter } from "@/inbox/filter.ts";
import { Button, buttonStyle } from "@/ui/button.tsx";
import { changesSucceed } from "@/ui/change.ts";
import { KeyHints } from "@/ui/keys.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

/** Links back to the inbox and on to the next request, following the inbox's order and filter. */
export function NextRequest({ id, ref }: { id: string; ref: Ref<HTMLButtonElement> }): ReactNode {
  const router = useRouter();
  const { filter, search, inboxHref } = useFilter();
  const next = useMutation({
    async mutationFn() {
      if (!(await changesSucceed())) return;
      const first = async (cursor?: string): Promise<string | undefined> =>
        (await client.requests.inbox.query({ ...filter, cursor, limit: 1 })).items[0]?.id;
      const found = (await first(id)) ?? (await first());
      router.push(found && found !== id ? requestHref(found, search) : inboxHref);
    },
  });
  useHotkeys("n", () => next.mutate());
  useHotkeys("i", async () => (await changesSucceed()) && router.push(inboxHref));
  return (
    <div className="grid grid-cols-1 gap-3 print:hidden">
      <ErrorNotice error={next.error} />
      <div className="flex flex-wrap items-center gap-2">
        <Link href={inboxHref} className={buttonStyle({ variant: "outline" })}>
          Back to the inbox
        </Link>
        <Button ref={ref} variant="outline" onClick={() => next.mutate()}>
          Next request <ArrowRight aria-hidden />
        </Button>
      </div>
      <KeyHints hints={{ "Alt+A": "go to Approve", "Alt+R": "go to Reject", c: "comment", n: "next", i: "inbox" }} />
    </div>
  );
}
