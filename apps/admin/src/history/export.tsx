import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { client } from "@/api/trpc.ts";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

type Wanted = Parameters<typeof client.downloads.link.mutate>[0];

/** Hands the download to the browser, which streams it to disk and shows its progress. */
export function ExportButton({
  wanted,
  children,
  ...button
}: { wanted: Wanted } & ComponentProps<typeof Button>): ReactNode {
  const start = useMutation({
    mutationFn: () => client.downloads.link.mutate(wanted),
    onSuccess: ({ url }) => Object.assign(document.createElement("a"), { href: url, download: "" }).click(),
  });
  return (
    <>
      <Button
        variant="outline"
        disabled={start.isPending}
        onClick={({ detail }) => detail < 2 && start.mutate()}
        {...button}
      >
        <Download aria-hidden />
        {children}
      </Button>
      <ErrorNotice error={start.error} className="order-last w-full" />
    </>
  );
}
