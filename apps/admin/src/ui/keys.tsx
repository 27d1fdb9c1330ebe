import type { ReactNode } from "react";

export function KeyHints({ hints }: { hints: Record<string, string> }): ReactNode {
  return (
    <ul
      aria-label="Keyboard shortcuts"
      className="flex flex-wrap gap-x-4 gap-y-1 text-muted text-xs max-sm:hidden print:hidden"
    >
      {Object.entries(hints).map(([key, does]) => (
        <li key={key}>
          <kbd className="mr-1 rounded border bg-card px-1.5 py-px font-mono">{key}</kbd> {does}
        </li>
      ))}
    </ul>
  );
}
