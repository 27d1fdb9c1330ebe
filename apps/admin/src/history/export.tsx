import type { Filter, View } from "@counterfoil/core/audit";
import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { currentTenant } from "@/api/tenant.ts";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

const FORMATS = { csv: "CSV", jsonl: "JSON Lines" };

async function download(view: View, filter: Filter, format: string): Promise<void> {
  const response = await fetch("/api/history/export", {
    method: "POST",
    headers: { "content-type": "application/json", "counterfoil-tenant": currentTenant() },
    body: JSON.stringify({ view, format, ...filter }),
  });
  if (!response.ok) throw new Error((await response.json()).error.message);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: `${currentTenant()}-${view}.${format}` }).click();
  URL.revokeObjectURL(href);
}

/** Buttons that download every row matching the filter, and not only those on screen. */
export function ExportButtons({ view, filter }: { view: View; filter: Filter }): ReactNode {
  const { mutate, isPending, variables, error } = useMutation({
    mutationFn: (format: string) => download(view, filter, format),
  });
  return (
    <>
      {Object.entries(FORMATS).map(([format, label]) => (
        <Button
          key={format}
          variant="outline"
          size="small"
          aria-label={`Export ${label}`}
          disabled={isPending}
          onClick={() => mutate(format)}
        >
          <Download aria-hidden />
          {isPending && variables === format ? "Exporting…" : label}
        </Button>
      ))}
      <ErrorNotice error={error} className="w-full" />
    </>
  );
}
