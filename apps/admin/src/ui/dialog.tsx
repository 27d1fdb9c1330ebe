import { Dialog as RadixDialog } from "radix-ui";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";

/** Its content is mounted only while it is open, so nothing in it outlives it. */
export function Dialog({
  trigger,
  title,
  lead,
  children,
}: {
  trigger: ReactNode;
  title: string;
  lead: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <RadixDialog.Root>
      <RadixDialog.Trigger asChild>{trigger}</RadixDialog.Trigger>
      <RadixDialog.Portal>
        {/* Not Radix's overlay, which injects a style element that the CSP forbids. */}
        <div className="fixed inset-0 z-10 bg-black/50" />
        <RadixDialog.Content
          onInteractOutside={(event) => event.preventDefault()}
          className="fixed inset-x-4 top-1/2 z-10 mx-auto max-h-[90dvh] max-w-lg -translate-y-1/2 overflow-y-auto rounded-xl border bg-card p-6 shadow-xl"
        >
          <RadixDialog.Title className="font-semibold text-lg">{title}</RadixDialog.Title>
          <RadixDialog.Description className="mt-1 mb-5 text-muted">{lead}</RadixDialog.Description>
          {children}
        </RadixDialog.Content>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}

export function DialogActions({
  closeLabel = "Cancel",
  children,
}: {
  closeLabel?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex justify-end gap-2 pt-2">
      <RadixDialog.Close asChild>
        <Button variant="outline">{closeLabel}</Button>
      </RadixDialog.Close>
      {children}
    </div>
  );
}
