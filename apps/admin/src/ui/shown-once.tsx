import type { ReactNode } from "react";
import { CodeBlock } from "./code-block.tsx";
import { DialogActions } from "./dialog.tsx";
import { Notice } from "./notice.tsx";

/** Dialog content for a new secret, such as an API key, that can be shown only once. */
export function ShownOnce({ label, secret, children }: { label: string; secret: string; children: string }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4">
      <Notice tone="warn">{children}</Notice>
      <CodeBlock label={label} code={secret} />
      <DialogActions closeLabel="Done" />
    </div>
  );
}
