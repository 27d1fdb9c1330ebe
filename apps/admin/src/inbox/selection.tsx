import Link from "next/link";
import { type ReactNode, useState } from "react";
import { currentTenant } from "@/api/tenant.ts";
import { type RequestRow, reasonOf } from "@/api/trpc.ts";
import { CommentField } from "@/review/comment-field.tsx";
import { sendDecision } from "@/review/send-decision.ts";
import { Button, buttonStyle } from "@/ui/button.tsx";
import { useChange } from "@/ui/change.ts";
import { Dialog, DialogActions, Submit } from "@/ui/dialog.tsx";
import { Form } from "@/ui/field.tsx";
import { MAX_BATCH_SIZE } from "./batch-review.tsx";
import { Attempts, decideEach } from "./decide-each.tsx";

interface SelectionProps {
  /** It includes those that no longer wait, so that whoever acts on them learns what became of them. */
  selected: RequestRow[];
  goneCount: number;
  /** The inbox's filter as a query string, to add to the link. */
  search: string;
  onClear: (except?: string[]) => void;
}

function RejectAll({ selected, onClear }: SelectionProps): ReactNode {
  const [comment, setComment] = useState("");
  const reject = useChange(
    {
      mutationFn: () =>
        decideEach(selected, (request) => sendDecision(request, request.fingerprint, "reject", comment)),
      // What was not decided stays selected, to try again.
      onSuccess: (attempts) =>
        onClear(attempts.flatMap(({ request, error }) => (error && reasonOf(error) !== "CONFLICT" ? request.id : []))),
    },
    { isPartial: (attempts) => attempts.some(({ error }) => error), done: `You rejected ${selected.length}.` },
  );
  if (reject.data?.some(({ error }) => error)) {
    return (
      <>
        <Attempts attempts={reject.data} verdict="reject" />
        <DialogActions closeLabel="Close" />
      </>
    );
  }
  return (
    <Form onSubmit={() => reject.run()}>
      <CommentField value={comment} onChange={setComment} />
      <Submit of={reject} isDanger>
        {`Reject ${selected.length}`}
      </Submit>
    </Form>
  );
}

/** The floating bar for selected rows. It can reject them, but approving needs the page that shows them in full. */
export function Selection(props: SelectionProps): ReactNode {
  const { selected, goneCount, search, onClear } = props;
  const together = selected.slice(0, MAX_BATCH_SIZE).map(({ id }) => id);
  return (
    <section
      aria-label="Selection"
      className="fixed inset-x-4 bottom-4 z-5 mx-auto flex max-w-xl flex-wrap items-center justify-end gap-2 rounded-xl border border-edge bg-card p-3 shadow-xl"
    >
      <p role="status" className="min-w-24 flex-1 pl-1 font-medium">
        {selected.length} selected{goneCount > 0 && `, ${goneCount} no longer waiting`}
      </p>
      <Button variant="ghost" size="small" onClick={() => onClear()}>
        Clear
      </Button>
      <div className="grid grid-cols-[auto_1fr] gap-2 max-sm:w-full">
        <Dialog
          label="Reject…"
          variant="danger"
          title="Reject the selected requests?"
          lead="Each service is told, with your comment."
        >
          <RejectAll {...props} />
        </Dialog>
        <Link
          href={`/requests?tenant=${currentTenant()}&ids=${together.join(",")}${search && `&${search}`}`}
          prefetch={false}
          className={buttonStyle()}
        >
          Review {selected.length > MAX_BATCH_SIZE ? `the first ${MAX_BATCH_SIZE}` : "together"}
        </Link>
      </div>
    </section>
  );
}
