import type { LucideIcon } from "lucide-react";
import { usePathname } from "next/navigation";
import { Dialog as RadixDialog } from "radix-ui";
import { type ComponentProps, createContext, type MouseEvent, type ReactNode, use, useState } from "react";
import { Button } from "./button.tsx";
import { DialogContext } from "./change.ts";
import type { Submission } from "./field.tsx";
import { ErrorNotice } from "./notice.tsx";

interface Content {
  title: string;
  lead: string;
  children: ReactNode;
}

interface Opened extends Content {
  opener: HTMLElement;
  pathname: string;
}

const OpenContext = createContext<(dialog: Opened) => void>(() => {});
const BusyContext = createContext(false);

function Modal({ title, lead, children, opener, pathname, close }: Opened & { close: () => void }): ReactNode {
  const [{ begun, ended }, setChanges] = useState({ begun: 0, ended: 0 });
  const isBusy = begun > ended;
  function holdFor(change: Promise<unknown>): void {
    setChanges((counts) => ({ ...counts, begun: counts.begun + 1 }));
    void change.then(() => setChanges((counts) => ({ ...counts, ended: counts.ended + 1 })));
  }
  function onClick(event: MouseEvent): void {
    const target = event.target as Element;
    // The second half of a double click would land on whatever has replaced the button, such as Done below a secret.
    if (event.detail > 1 && target.closest("button:not([role=checkbox])")) {
      event.preventDefault();
      event.stopPropagation();
    } else if (target.closest("a") && !isBusy && !event.ctrlKey && !event.metaKey) setTimeout(close);
  }
  // Going to another page ends a dialog, unless it has a result to show.
  const isLeft = usePathname() !== pathname && begun === 0;
  return (
    <RadixDialog.Root open={!isLeft} onOpenChange={() => isBusy || close()}>
      <RadixDialog.Portal>
        {/* Radix's own overlay injects a style element, which our Content Security Policy forbids. */}
        <div className="fixed inset-0 z-10 bg-black/50" />
        <RadixDialog.Content
          onInteractOutside={(event) => event.preventDefault()}
          onClickCapture={onClick}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            close();
            (opener.isConnected ? opener : document.querySelector("main"))?.focus({ preventScroll: true });
          }}
          className="fixed inset-x-4 top-1/2 z-10 mx-auto max-h-[90dvh] max-w-lg -translate-y-1/2 overflow-y-auto rounded-xl border bg-card p-6 shadow-xl"
        >
          <RadixDialog.Title className="font-semibold text-lg">{title}</RadixDialog.Title>
          <RadixDialog.Description className="mt-1 mb-5 text-muted">{lead}</RadixDialog.Description>
          <DialogContext value={{ close, holdFor }}>
            <BusyContext value={isBusy}>{children}</BusyContext>
          </DialogContext>
        </RadixDialog.Content>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}

/** Shows the open dialog. It is outside the page, so that it outlives the row or the button that opened it. */
export function DialogHost({ children }: { children: ReactNode }): ReactNode {
  const [opened, setOpened] = useState<Opened>();
  const close = (): void => setOpened((current) => (current === opened ? undefined : current));
  return (
    <OpenContext value={setOpened}>
      {children}
      {opened && <Modal {...opened} close={close} />}
    </OpenContext>
  );
}

interface DialogProps extends Content, Omit<ComponentProps<typeof Button>, keyof Content> {
  /** The text of the button that opens the dialog. Any props not listed here go to that button. */
  label: string;
  icon?: LucideIcon;
}

/**
 * A button that opens a modal dialog. The dialog keeps the props that it was opened with, so a refetch cannot change
 * what is confirmed. Its content is unmounted when it closes, which discards any form state or secret in it.
 */
export function Dialog({ label, icon: Icon, title, lead, children, ...button }: DialogProps): ReactNode {
  const open = use(OpenContext);
  const pathname = usePathname();
  return (
    <Button
      aria-haspopup="dialog"
      {...button}
      onClick={({ currentTarget: opener }) => open({ title, lead, children, opener, pathname })}
    >
      {Icon && <Icon aria-hidden />}
      {Icon ? ` ${label}` : label}
    </Button>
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
    <div className="flex flex-wrap justify-end gap-2 pt-2">
      <RadixDialog.Close asChild>
        <Button variant="outline" disabled={use(BusyContext)}>
          {closeLabel}
        </Button>
      </RadixDialog.Close>
      {children}
    </div>
  );
}

interface SubmitProps {
  of: Submission;
  isDanger?: boolean;
  disabled?: boolean;
  children: string;
}

/** The footer of a dialog's form: the change's error, and the Cancel and submit buttons. */
export function Submit({ of, isDanger = false, disabled = false, children }: SubmitProps): ReactNode {
  return (
    <>
      <ErrorNotice error={of.error} />
      <DialogActions>
        <Button type="submit" variant={isDanger ? "danger" : "solid"} disabled={disabled || of.isPending}>
          {children}
        </Button>
      </DialogActions>
    </>
  );
}
