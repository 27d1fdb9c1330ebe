import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Dialog, Submit, useCloseDialog } from "./dialog.tsx";
import { Form } from "./field.tsx";

interface ConfirmProps {
  /** The button's label. With `subject`, it makes the dialog's title, such as "Revoke report-bot?". */
  verb: string;
  subject: string;
  lead: string;
  confirm: string;
  action: () => Promise<unknown>;
}

function Question({ confirm, action }: ConfirmProps): ReactNode {
  const act = useMutation({ mutationFn: action, onSuccess: useCloseDialog() });
  return (
    <Form onSubmit={() => act.mutate()}>
      <Submit of={act} isDanger>
        {confirm}
      </Submit>
    </Form>
  );
}

/** A dialog for a table row. It keeps the props it was opened with, so a refetch cannot change what is confirmed. */
export function RowDialog({
  verb,
  subject,
  lead,
  title,
  children,
}: Pick<ConfirmProps, "verb" | "subject" | "lead"> & { title?: string; children: ReactNode }): ReactNode {
  const latest = { title: title ?? `${verb} ${subject}`, lead, children };
  const [opened, setOpened] = useState(latest);
  return (
    <Dialog
      label={verb}
      variant="outline"
      size="small"
      aria-label={`${verb} ${subject}`}
      onClick={() => setOpened(latest)}
      {...opened}
    />
  );
}

export function Confirm(props: ConfirmProps): ReactNode {
  return (
    <RowDialog {...props} title={`${props.verb} ${props.subject}?`}>
      <Question {...props} />
    </RowDialog>
  );
}
