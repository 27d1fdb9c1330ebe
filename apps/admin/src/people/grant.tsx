import { editOf, type Role } from "@counterfoil/core/gate";
import type { ReactNode } from "react";
import { type Outputs, trpc } from "@/api/trpc.ts";
import { useChange } from "@/ui/change.ts";
import { Submit } from "@/ui/dialog.tsx";
import { Checkboxes, Form, TextField } from "@/ui/field.tsx";
import { toList } from "@/ui/list-field.ts";
import { ShownOnce } from "@/ui/shown-once.tsx";

export type Member = Outputs["people"]["list"][number];

const ROLE_LABELS: Record<Role, string> = {
  approver: "Approver: decides requests",
  auditor: "Auditor: reads everything, changes nothing",
  admin: "Admin: sets policy, people and keys",
};

function GrantFields({ roles, groups }: Pick<Member, "roles" | "groups">): ReactNode {
  return (
    <>
      <Checkboxes legend="Roles" name="roles" labels={ROLE_LABELS} checked={roles} />
      <TextField
        label="Groups"
        name="groups"
        defaultValue={groups.join(", ")}
        hint="With commas between: finance, on-call. Policy can ask for an approver in a group."
      />
    </>
  );
}

function grantIn(data: FormData): { roles: Role[]; groups: string[] } {
  return { roles: data.getAll("roles") as Role[], groups: toList(String(data.get("groups"))) };
}

export function Invite(): ReactNode {
  const invite = useChange(trpc.invitations.create.mutationOptions());
  if (invite.data) {
    return (
      <ShownOnce label="the link" secret={invite.data.url}>
        {`Send this link to ${invite.data.email}, and to nobody else. It works once, for a week, and cannot be shown again.`}
      </ShownOnce>
    );
  }
  return (
    <Form onSubmit={(text, data) => invite.run({ email: text("email"), ...grantIn(data) })}>
      <TextField label="Email" name="email" type="email" autoComplete="off" required />
      <GrantFields roles={["approver"]} groups={[]} />
      <Submit of={invite}>Create link</Submit>
    </Form>
  );
}

export function EditMember({ member }: { member: Member }): ReactNode {
  const update = useChange(trpc.people.update.mutationOptions(), {
    done: `The roles and groups of ${member.email} are saved.`,
  });
  return (
    <Form onSubmit={(_, data) => update.run({ email: member.email, ...editOf(member, grantIn(data)) })}>
      <GrantFields {...member} />
      <Submit of={update}>Save</Submit>
    </Form>
  );
}
