import { approvedBy } from "@counterfoil/core/gate";
import { describeTerms, LET_THROUGH_RULE } from "@counterfoil/core/policy";
import { Check, Fingerprint, Minus, X } from "lucide-react";
import type { ReactNode } from "react";
import type { RequestStatus } from "@/api/trpc.ts";
import { ExactText } from "@/arguments/exact-text.tsx";
import { DateTime } from "@/time/time.tsx";
import { Badge } from "@/ui/badge.tsx";
import { Card } from "@/ui/card.tsx";
import { Notice } from "@/ui/notice.tsx";

const NAMED = 8;

export function Comment({ text }: { text: string }): ReactNode {
  return (
    <blockquote className="mt-1 overflow-clip border-l-2 pl-3">
      <ExactText text={text} />
    </blockquote>
  );
}

function Decision({ by, decision, comment, passkey, at, voidedAt }: RequestStatus["decisions"][number]): ReactNode {
  const [Icon, tone] = voidedAt
    ? [Minus, "text-muted"]
    : decision === "approve"
      ? [Check, "text-good"]
      : [X, "text-bad"];
  return (
    <li className="flex gap-2">
      <Icon aria-hidden className={`mt-0.5 size-4 shrink-0 ${tone}`} />
      <div className="min-w-0">
        <span className="font-medium">{by}</span> {decision === "approve" ? "approved" : "rejected"}
        {passkey && (
          <>
            {" with a passkey "}
            <Fingerprint aria-hidden className="inline size-3.5 text-muted" />
          </>
        )}
        {voidedAt && (
          <span className="text-muted">; this no longer counts, since the policy or their standing changed</span>
        )}
        <p className="text-muted text-xs">
          <DateTime at={at} />
        </p>
        {comment && <Comment text={comment} />}
      </div>
    </li>
  );
}

export function explainRule({ rule, policyVersion, terms, denial }: RequestStatus): string {
  if (rule === LET_THROUGH_RULE && !terms) return "An admin had let this tool through, so nobody was asked.";
  const source =
    rule === null
      ? "No rule matches this action, so it takes"
      : `The rule "${rule}", in version ${policyVersion} of the policy,`;
  if (denial || !terms) return `${source} ${denial ? "denied it" : "allowed it, and asked nobody"}.`;
  return `${source}${rule === null ? "" : " asks for"} ${describeTerms(terms)}.`;
}

export function Approvals({ request }: { request: RequestStatus }): ReactNode {
  const { state, terms, approvers, decisions, waitingFor, blocked, denial, evidence } = request;
  const count = approvedBy(request).length;
  return (
    <Card
      layout="stack"
      title="Approvals"
      aside={
        terms &&
        terms.quorum > 1 && (
          <Badge tone={state === "approved" ? "good" : "plain"}>
            {count} of {terms.quorum}
          </Badge>
        )
      }
    >
      <p>
        {explainRule(request)} {approvers && `The proposer named ${approvers.join(", ")}.`}
        {denial && <span className="mt-1 block border-l-2 pl-3">{denial}</span>}
      </p>
      {decisions.length > 0 && (
        <ul className="grid gap-2">
          {decisions.map((decision) => (
            <Decision key={decision.by + decision.at} {...decision} />
          ))}
        </ul>
      )}
      {state === "pending" && blocked && (
        <Notice tone="warn">{blocked} An admin can change the people or the policy.</Notice>
      )}
      {waitingFor.length > 0 && (
        <p className="text-muted">
          Waiting for {waitingFor.slice(0, NAMED).join(", ")}
          {waitingFor.length > NAMED && ` and ${waitingFor.length - NAMED} more`}.
        </p>
      )}
      {evidence.length > 0 && (
        <a
          download={`${request.id}-evidence.json`}
          href={`data:application/json,${encodeURIComponent(JSON.stringify(evidence, null, 2))}`}
          className="justify-self-start text-info text-xs underline underline-offset-2 print:hidden"
        >
          Download the passkey evidence
        </a>
      )}
    </Card>
  );
}
