import { MAIL } from "@counterfoil/core/notifications";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { trpc } from "@/api/trpc.ts";
import { Badge } from "@/ui/badge.tsx";
import { Button } from "@/ui/button.tsx";
import { Card } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { ErrorNotice } from "@/ui/notice.tsx";
import { TestButton } from "./test-button.tsx";

function MailCard({ isOn, children }: { isOn: boolean; children: ReactNode }): ReactNode {
  return (
    <Card layout="row" title="Mail" aside={<Badge tone={isOn ? "good" : "plain"}>{isOn ? "On" : "Off"}</Badge>}>
      {children}
    </Card>
  );
}

export function MailStatus({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const { data, error } = useQuery(trpc.mail.get.queryOptions());
  if (!data) return <ErrorNotice error={error} />;
  return (
    <MailCard isOn={data.from !== null}>
      {data.from ? (
        <p>Those who may decide a request get a mail from {data.from}, unless they have turned theirs off.</p>
      ) : (
        <p>
          To mail those who may decide, the operator sets <code>COUNTERFOIL_SMTP_URL</code> and{" "}
          <code>COUNTERFOIL_MAIL_FROM</code>.
        </p>
      )}
      {data.from && isAdmin && <TestButton id={MAIL} name="mail to yourself" />}
    </MailCard>
  );
}

/** Lets an approver turn their own emails on or off. It is hidden if the server sends no email. */
export function MailChoice(): ReactNode {
  const { data, error } = useQuery(trpc.mail.get.queryOptions());
  const choose = useChange(trpc.mail.set.mutationOptions());
  if (!data?.from) return <ErrorNotice error={error} />;
  return (
    <MailCard isOn={data.wanted}>
      <p role="status">You get {data.wanted ? "a" : "no"} mail when a request here waits for you.</p>
      <Button variant="outline" onClick={() => choose.run({ wanted: !data.wanted })}>
        Turn mail {data.wanted ? "off" : "on"}
      </Button>
      <ErrorNotice error={choose.error} className="w-full" />
    </MailCard>
  );
}
