"use client";

import type { ReactNode } from "react";
import { postAuth, useMe } from "@/api/session.ts";
import { MailChoice } from "@/notifications/mail.tsx";
import { Card, Fact, PageHeading } from "@/ui/card.tsx";
import { useChange } from "@/ui/change.ts";
import { Form, FormSubmit, NewPasswordField, PasswordField } from "@/ui/field.tsx";
import { Notice } from "@/ui/notice.tsx";
import { Passkeys } from "./passkeys.tsx";

function Password(): ReactNode {
  const change = useChange({ mutationFn: (passwords: object) => postAuth("change-password", passwords) });
  return (
    <Card layout="plain" title="Password">
      {change.isSuccess ? (
        <Notice tone="good">Your password has changed, and your other sessions have ended.</Notice>
      ) : (
        <Form
          onSubmit={(text) => change.run({ currentPassword: text("currentPassword"), newPassword: text("password") })}
        >
          <PasswordField label="Current password" name="currentPassword" />
          <NewPasswordField label="New password" />
          <FormSubmit of={change} variant="outline" className="justify-self-start">
            Change password
          </FormSubmit>
        </Form>
      )}
    </Card>
  );
}

export function Account(): ReactNode {
  const { email, tenant, roles, groups, hasPassword } = useMe();
  return (
    <div className="max-w-2xl">
      <PageHeading title="Your account" lead={email} />
      <div className="grid grid-cols-1 gap-4">
        {tenant && (
          <Card title={`In ${tenant}`}>
            <dl className="grid gap-3 p-4 sm:grid-cols-2">
              <Fact label="Roles">{roles.join(", ") || "None"}</Fact>
              <Fact label="Groups">{groups.join(", ") || "None"}</Fact>
            </dl>
          </Card>
        )}
        {roles.includes("approver") && <Passkeys />}
        {roles.includes("approver") && <MailChoice />}
        {hasPassword && <Password />}
      </div>
    </div>
  );
}
