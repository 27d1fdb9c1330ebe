import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <span className="flex items-center gap-2 whitespace-nowrap font-semibold text-base tracking-tight">
      <span aria-hidden className="size-7 bg-[url(/icon.svg)] bg-contain" />
      Counterfoil
    </span>
  );
}
