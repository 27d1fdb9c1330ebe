import { limits } from "@counterfoil/core/limits";
import type { Verdict } from "@counterfoil/core/request";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Check, Fingerprint, X } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useEffect, useState } from "react";
import { sign } from "@/api/passkeys.ts";
import { useMe } from "@/api/session.ts";
import { client, queryClient, type Standing, trpc } from "@/api/trpc.ts";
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
export function Decide({ request }: { request: Standing }): ReactNode {
  const { id, fingerprint, state, terms, cannotDecide, waitingFor } = request;
  const isArmed = useArmed();
  const isAwaited = waitingFor.includes(useMe().email);
  const [comment, setComment] = useState("");
  const needsPasskey = isAwaited && terms?.passkey === true;
  const passkeys = useQuery(trpc.passkeys.list.queryOptions(undefined, { enabled: needsPasskey }));
  const decide = useMutation({
    async mutationFn(decision: Verdict) {
      const passkey =
        needsPasskey && decision === "approve"
          ? await sign({ purpose: "decide", requestId: id, fingerprint, decision })
          : undefined;
      await client.requests.decide.mutate({ id, fingerprint, decision, comment: comment.trim() || undefined, passkey });
      setComment("");
      await queryClient.invalidateQueries(trpc.requests.standing.queryFilter({ id }));
    },
  });

  // Whoever lost a race to another decision is still told so.
  if (state !== "pending") return <ErrorNotice error={decide.error} />;
  if (cannotDecide) return <Notice tone="plain">You can read this request, but not decide it. {cannotDecide}</Notice>;

  const lacksPasskey = needsPasskey && passkeys.data?.length === 0;
  const disabled = !isArmed || decide.isPending;
  return (
    <Card title="Your decision">
      <div className="grid gap-4 p-4">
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
            onClick={() => decide.mutate("reject")}
          >
            <X aria-hidden /> Reject
          </Button>
          {/* Kept in place once it is used, or Reject would slide under the pointer. */}
          <Button
            size="large"
            className="max-sm:px-3"
            disabled={disabled || lacksPasskey || !isAwaited}
            onClick={() => decide.mutate("approve")}
          >
            {needsPasskey ? <Fingerprint aria-hidden /> : <Check aria-hidden />} Approve once
          </Button>
        </div>
      </div>
    </Card>
  );
}
