import { toolName } from "@counterfoil/core/gate";
import Link from "next/link";
import type { ReactNode } from "react";

/** A tool's name as a link to a request or a receipt. The link is stretched to cover its whole table row. */
export function RequestLink({ href, tool }: { href: string; tool: string }): ReactNode {
  return (
    <Link href={href} prefetch={false} className="font-medium font-mono text-[13px] after:absolute after:inset-0">
      {toolName(tool)}
    </Link>
  );
}
