import { limits } from "@counterfoil/core";
import type { ReactNode } from "react";
import { trpc } from "@/api/trpc.ts";
import { Button } from "@/ui/button.tsx";
import { useChange } from "@/ui/change.ts";
import { Dialog, Submit } from "@/ui/dialog.tsx";
import { Form, TextArea } from "@/ui/field.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

function RevokeForm({ receiptId }: { receiptId: string }): ReactNode {
  const revoke = useChange(trpc.receipts.revoke.mutationOptions(), {
    done: ({ revokeComment }, { comment = null }) =>
      revokeComment === comment
        ? "The approval is revoked."
        : "It had already been revoked, so no comment of yours was stored now.",
  });
  return (
    <Form onSubmit={(text) => revoke.run({ receiptId, comment: text("comment").trim() || undefined })}>
      <TextArea label="Comment" name="comment" hint="Optional." maxLength={limits.textLength} />
      <Submit of={revoke} isDanger>
        Revoke approval
      </Submit>
    </Form>
  );
}

export function Revoke({ receiptId }: { receiptId: string }): ReactNode {
  return (
    <Dialog
      label="Revoke"
      variant="danger"
      title="Revoke this approval?"
      lead="The service will be denied, and will have to ask again."
    >
      <RevokeForm receiptId={receiptId} />
    </Dialog>
  );
}

/** Revokes with one press, for a list that is itself in a dialog. It stays, to show an error, once the receipt is closed. */
export function QuickRevoke({ receiptId, isUnused = true }: { receiptId: string; isUnused?: boolean }): ReactNode {
  const revoke = useChange(trpc.receipts.revoke.mutationOptions(), { name: "Your revocation" });
  return (
    <>
      {isUnused && (
        <Button
          variant="danger"
          size="small"
          className="justify-self-start"
          disabled={revoke.isPending}
          onClick={() => revoke.run({ receiptId })}
        >
          Revoke
        </Button>
      )}
      <ErrorNotice error={revoke.error} />
    </>
  );
}
