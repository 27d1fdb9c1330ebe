import { limits } from "@counterfoil/core/limits";
import type { Verdict } from "@counterfoil/core/request";
import { useMutation } from "@tanstack/react-query";
import { Check, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { type ApprovalRequest, trpc } from "@/api/trpc.ts";
import { Button } from "@/ui/button.tsx";
import { Card } from "@/ui/card.tsx";
import { TextArea } from "@/ui/field.tsx";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";

/** Longer than a double click, whose first half may have opened this page. */
const ARM_AFTER_MS = 700;

function useArmed(): boolean {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const restart = (): void => {
      setArmed(false);
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(() => setArmed(true), ARM_AFTER_MS);
    };
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", restart);
    };
  }, []);
  return isArmed;
}

/** Deliberately not a form, and nothing takes the focus: Enter alone never decides. */
export function Decide({
  request,
  cannotDecide,
}: {
  request: ApprovalRequest;
  cannotDecide: string | null;
}): ReactNode {
  const isArmed = useArmed();
  const [comment, setComment] = useState("");
  const decide = useMutation(trpc.requests.decide.mutationOptions());

  // Whoever lost a race to another decision is still told so.
  if (request.state !== "pending") return <ErrorNotice error={decide.error} />;
  if (cannotDecide) return <Notice tone="plain">You can read this request, but not decide it. {cannotDecide}</Notice>;

  const { id, fingerprint } = request;
  const send = (decision: Verdict): void =>
    decide.mutate({ id, fingerprint, decision, comment: comment.trim() || undefined });
  const disabled = !isArmed || decide.isPending || decide.isSuccess;
  return (
    <Card title="Your decision">
      <div className="grid gap-4 p-4">
        <TextArea
          label="Comment"
          hint="Optional. The service that asked can read it, so say what to change if you reject."
          maxLength={limits.textLength}
          value={comment}
          onChange={(event) => setComment(event.target.value)}
        />
        <ErrorNotice error={decide.error} />
        <div className="grid grid-cols-2 gap-3 sm:flex sm:justify-end">
          <Button
            variant="danger"
            size="large"
            className="max-sm:px-3"
            disabled={disabled}
            onClick={() => send("reject")}
          >
            <X aria-hidden /> Reject
          </Button>
          <Button size="large" className="max-sm:px-3" disabled={disabled} onClick={() => send("approve")}>
            <Check aria-hidden /> Approve once
          </Button>
        </div>
      </div>
    </Card>
  );
}
