import type { LucideIcon } from "lucide-react";
import { Dialog as RadixDialog } from "radix-ui";
import { type ComponentProps, createContext, type ReactNode, use, useState } from "react";
import { Button } from "./button.tsx";
import type { Submission } from "./field.tsx";
import { ErrorNotice } from "./notice.tsx";

const CloseContext = createContext<() => void>(() => {});

export function useCloseDialog(): () => void {
  return use(CloseContext);
}

interface DialogProps extends ComponentProps<typeof Button> {
  /** The text of the button that opens the dialog. Any props not listed here go to that button. */
  label: string;
  icon?: LucideIcon;
  title: string;
  lead: string;
}

/** A modal dialog. Its content is unmounted when it closes, which discards any form state or secret in it. */
export function Dialog({ label, icon: Icon, title, lead, children, ...button }: DialogProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <RadixDialog.Root open={isOpen} onOpenChange={setOpen}>
      <RadixDialog.Trigger asChild>
        <Button {...button}>
          {Icon && <Icon aria-hidden />}
          {Icon ? ` ${label}` : label}
        </Button>
      </RadixDialog.Trigger>
      <RadixDialog.Portal>
        {/* Radix's own overlay injects a style element, which our Content Security Policy forbids. */}
        <div className="fixed inset-0 z-10 bg-black/50" />
        <RadixDialog.Content
          onInteractOutside={(event) => event.preventDefault()}
          className="fixed inset-x-4 top-1/2 z-10 mx-auto max-h-[90dvh] max-w-lg -translate-y-1/2 overflow-y-auto rounded-xl border bg-card p-6 shadow-xl"
        >
          <RadixDialog.Title className="font-semibold text-lg">{title}</RadixDialog.Title>
          <RadixDialog.Description className="mt-1 mb-5 text-muted">{lead}</RadixDialog.Description>
          <CloseContext value={() => setOpen(false)}>{children}</CloseContext>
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

/** The footer of a dialog's form: the mutation's error, and the Cancel and submit buttons. */
export function Submit({
  of,
  isDanger = false,
  children,
}: {
  of: Submission;
  isDanger?: boolean;
  children: string;
}): ReactNode {
  return (
    <>
      <ErrorNotice error={of.error} />
      <DialogActions>
        <Button type="submit" variant={isDanger ? "danger" : "solid"} disabled={of.isPending}>
          {children}
        </Button>
      </DialogActions>
    </>
  );
}
