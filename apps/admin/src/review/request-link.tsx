import { toolName } from "@counterfoil/core/tool-name";
import Link from "next/link";
import type { ReactNode } from "react";
import { requestHref } from "@/api/tenant.ts";

/** A tool's name that leads to a request's page, and makes its whole row do so. */
export function RequestLink({ id, tool }: { id: string; tool: string }): ReactNode {
  return (
    <Link
      href={requestHref(id)}
      prefetch={false}
      className="font-medium font-mono text-[13px] after:absolute after:inset-0"
    >
      {toolName(tool)}
    </Link>
  );
}
