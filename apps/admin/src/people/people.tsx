"use client";

import { useQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useMe } from "@/api/session.ts";
import { client, fresh, type Outputs, trpc } from "@/api/trpc.ts";
import { DateTime } from "@/time/time.tsx";
import { Badge } from "@/ui/badge.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { Confirm, RowDialog } from "@/ui/confirm.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { type Column, Table } from "@/ui/table.tsx";
import { EditMember, Invite, type Member } from "./grant.tsx";

type Invitation = Outputs["invitations"]["list"][number];

const grantColumns: Column<Member | Invitation>[] = [
  {
    heading: "Person",
    cell: (row) => (
      <>
        <span className="font-medium">{row.email}</span> {"active" in row && !row.active && <Badge>Deactivated</Badge>}
      </>
    ),
  },
  { heading: "Roles", cell: ({ roles }) => roles.join(", ") || "–" },
  { heading: "Groups", cell: ({ groups }) => groups.join(", ") || "–" },
];

function Manage({ member }: { member: Member }): ReactNode {
  const { email, active, passkeys } = member;
  const isMe = useMe().email === email;
  return (
    <div className="flex flex-wrap gap-2">
      <RowDialog
        verb="Edit"
        subject={email}
        lead="It takes effect at once. Approvals that they may no longer give stop counting."
      >
        <EditMember member={member} />
      </RowDialog>
      <Confirm
        verb={active ? "Deactivate" : "Reactivate"}
        subject={email}
        lead={
          active
            ? "They lose access to this organisation at once, and their approvals that are not yet used end."
            : "They get their roles and groups back."
        }
        confirm={active ? "Deactivate" : "Reactivate"}
        action={() => client.people.update.mutate({ email, active: !active })}
        done={`${email} is ${active ? "deactivated" : "reactivated"}.`}
      />
      {passkeys.length > 0 && !isMe && (
        <Confirm
          verb="Reset passkeys"
          subject={`of ${email}`}
          lead="Whoever can sign in as them can then add a new passkey, so check in person that they asked. Approvals made with the old ones stop counting."
          confirm="Reset passkeys"
          action={() => client.people.resetPasskeys.mutate({ email })}
          done={`${email} has no passkeys now.`}
        />
      )}
    </div>
  );
}

function Withdraw({ id, email }: Invitation): ReactNode {
  return (
    <Confirm
      verb="Withdraw"
      subject={`the invitation to ${email}`}
      lead="Its link stops working."
      confirm="Withdraw"
      action={() => client.invitations.revoke.mutate({ id })}
      done={`The invitation to ${email} is withdrawn.`}
    />
  );
}

export function People(): ReactNode {
  const isAdmin = useMe().roles.includes("admin");
  const members = useQuery(trpc.people.list.queryOptions(undefined, fresh));
  const { data: invitations = [] } = useQuery(trpc.invitations.list.queryOptions(undefined, fresh));

  const memberColumns: Column<Member>[] = [
    ...grantColumns,
    { heading: "Passkeys", cell: ({ passkeys }) => passkeys.length },
  ];
  const invitationColumns: Column<Invitation>[] = [
    ...grantColumns,
    { heading: "Expires", cell: ({ expiresAt }) => <DateTime at={expiresAt} /> },
  ];
  if (isAdmin) {
    memberColumns.push({ heading: "Manage", cell: (member) => <Manage member={member} /> });
    invitationColumns.push({ heading: "Manage", cell: (invitation) => <Withdraw {...invitation} /> });
  }
  const invite = isAdmin && (
    <Dialog label="Invite" icon={UserPlus} title="Invite a person" lead="They join by opening a link and accepting.">
      <Invite />
    </Dialog>
  );

  return (
    <>
      <PageHeading title="People" lead="No role implies another. Every change is in the audit log." action={invite} />
      <ErrorNotice error={members.error} className="mb-4" />
      {members.isPending && <Loading />}
      {members.data && <Table caption="Members" columns={memberColumns} rows={members.data} />}
      {invitations.length > 0 && (
        <>
          <h2 className="mt-8 mb-3 font-semibold text-base">Open invitations</h2>
          <Table caption="Open invitations" columns={invitationColumns} rows={invitations} />
        </>
      )}
    </>
  );
}
