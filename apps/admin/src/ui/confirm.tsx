import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Button } from "./button.tsx";
import { Dialog, Submit, useCloseDialog } from "./dialog.tsx";
import { Form } from "./field.tsx";

interface ConfirmProps {
  /** The verb on the row's button, and whom or what it is about. */
  verb: string;
  subject: string;
  lead: string;
  /** The label of the button that does it. */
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

/** While it is open, it keeps to the row as it was then, so that a refetch cannot change what is being confirmed or edited. */
export function RowDialog({
  verb,
  subject,
  lead,
  title,
  children,
}: Pick<ConfirmProps, "verb" | "subject" | "lead"> & { title?: string; children: ReactNode }): ReactNode {
  const latest = { title: title ?? `${verb} ${subject}`, lead, children };
  const [opened, setOpened] = useState(latest);
  const trigger = (
    <Button variant="outline" size="small" aria-label={`${verb} ${subject}`} onClick={() => setOpened(latest)}>
      {verb}
    </Button>
  );
  return <Dialog trigger={trigger} {...opened} />;
}

/** A row's button that asks before it acts. */
export function Confirm(props: ConfirmProps): ReactNode {
  return (
    <RowDialog {...props} title={`${props.verb} ${props.subject}?`}>
      <Question {...props} />
    </RowDialog>
  );
}
