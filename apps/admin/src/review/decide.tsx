import type { Verdict } from "@counterfoil/core/gate";
import { useQuery } from "@tanstack/react-query";
import { Check, Fingerprint, X } from "lucide-react";
import Link from "next/link";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { useMe } from "@/api/session.ts";
import { queryClient, type RequestStatus, trpc } from "@/api/trpc.ts";
import { Button } from "@/ui/button.tsx";
import { Card } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { ErrorNotice, Notice } from "@/ui/notice.tsx";
import { useClickDelay } from "./click-delay.ts";
import { CommentField } from "./comment-field.tsx";
import { useFocusKey } from "./focus-key.ts";
import { sendDecision } from "./send-decision.ts";

interface DecideProps {
  request: RequestStatus;
  /** The fingerprint that the browser computed from the action on screen. */
  fingerprint: string;
  onDecided: () => void;
}

/** Someone who typed Option+A in the comment, meaning "å", must not approve with the space that follows it. */
function ignoreSpace(event: KeyboardEvent<HTMLButtonElement>): void {
  if (event.key === " " && event.currentTarget.dataset.isFromTyping === "true") event.preventDefault();
}

/** The Approve and Reject buttons. There is no form and no autofocus, so that one stray key cannot decide. */
export function Decide({ request, fingerprint, onDecided }: DecideProps): ReactNode {
  const { id, state, terms, cannotDecide, waitingFor } = request;
  const isClickable = useClickDelay();
  const isAwaited = waitingFor.includes(useMe().email);
  const [comment, setComment] = useState("");
  const needsPasskey = isAwaited && terms?.passkey === true;
  const passkeys = useQuery(trpc.passkeys.list.queryOptions(undefined, { enabled: needsPasskey }));
  const decide = useChange(
    {
      async mutationFn(decision: Verdict) {
        // A rejection sends the server's fingerprint, so that a request can be rejected even if the two differ.
        await sendDecision(request, decision === "approve" ? fingerprint : request.fingerprint, decision, comment);
        setComment("");
        await queryClient.invalidateQueries(trpc.requests.standing.queryFilter({ id }));
        onDecided();
      },
    },
    { name: "Your decision" },
  );

  const [approveButton, rejectButton] = [useRef<HTMLButtonElement>(null), useRef<HTMLButtonElement>(null)];
  const commentField = useRef<HTMLTextAreaElement>(null);
  // These shortcuts need Alt, or stray typing could focus a button.
  useFocusKey("a", "å", approveButton);
  useFocusKey("r", "®", rejectButton);
  useHotkeys("c", () => commentField.current?.focus(), { preventDefault: true });
  useHotkeys("escape", () => commentField.current?.blur(), { enableOnFormTags: true });

  // If someone else decided first, keep showing the error that this user's decision got.
  if (state !== "pending") return <ErrorNotice error={decide.error} />;
  if (cannotDecide) return <Notice tone="plain">You can read this request, but not decide it. {cannotDecide}</Notice>;

  const lacksPasskey = needsPasskey && passkeys.data?.length === 0;
  const disabled = !isClickable || decide.isPending;
  return (
    <Card layout="form" title="Your decision">
      {!isAwaited && <Notice tone="good">You have approved. Until the others do, you can still reject.</Notice>}
      {needsPasskey &&
        (lacksPasskey ? (
          <Notice tone="warn">
            Approving this takes a passkey, and you have none here.{" "}
            <Link href="/account" className="font-medium underline">
              Add a passkey
            </Link>
          </Notice>
        ) : (
          <p className="text-muted">Approving asks for your passkey, which signs this action and no other.</p>
        ))}
      <CommentField ref={commentField} value={comment} onChange={setComment} />
      <ErrorNotice error={decide.error} />
      <div className="grid grid-cols-2 gap-3 sm:flex sm:justify-end">
        <Button
          ref={rejectButton}
          variant="danger"
          size="large"
          className="max-sm:px-3"
          onKeyDown={ignoreSpace}
          onKeyUp={ignoreSpace}
          disabled={disabled}
          onClick={() => decide.run("reject")}
        >
          <X aria-hidden /> Reject
        </Button>
        {/* Approve is disabled and not removed after use, or Reject would move under the pointer. */}
        <Button
          ref={approveButton}
          size="large"
          className="max-sm:px-3"
          onKeyDown={ignoreSpace}
          onKeyUp={ignoreSpace}
          disabled={disabled || lacksPasskey || !isAwaited || fingerprint !== request.fingerprint}
          onClick={() => decide.run("approve")}
        >
          {needsPasskey ? <Fingerprint aria-hidden /> : <Check aria-hidden />} Approve once
        </Button>
      </div>
    </Card>
  );
}
