import type { ReactNode } from "react";
import { useChange } from "./change.ts";
import { Dialog, Submit } from "./dialog.tsx";
import { Form } from "./field.tsx";

interface RowDialogProps {
  /** The button's label. With `subject`, it makes the dialog's title, such as "Revoke report-bot". */
  verb: string;
  subject: string;
  lead: string;
  title?: string;
  children?: ReactNode;
}

export function RowDialog({ verb, subject, title = `${verb} ${subject}`, lead, children }: RowDialogProps): ReactNode {
  return (
    <Dialog label={verb} variant="outline" size="small" aria-label={`${verb} ${subject}`} {...{ title, lead }}>
      {children}
    </Dialog>
  );
}

interface ConfirmProps extends RowDialogProps {
  confirm: string;
  action: () => Promise<unknown>;
  /** What is announced once it is done. */
  done: string;
}

function Question({ confirm, action, done, children }: ConfirmProps): ReactNode {
  const act = useChange({ mutationFn: action }, { done });
  return (
    <Form onSubmit={() => act.run()}>
      {children}
      <Submit of={act} isDanger>
        {confirm}
      </Submit>
    </Form>
  );
}

export function Confirm(props: ConfirmProps): ReactNode {
  return (
    <RowDialog {...props} title={`${props.verb} ${props.subject}?`}>
      <Question {...props} />
    </RowDialog>
  );
}
