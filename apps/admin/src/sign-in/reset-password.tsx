"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { postAuth } from "@/api/session.ts";
import { trpc } from "@/api/trpc.ts";
import { buttonStyle } from "@/ui/button.tsx";
import { useChange } from "@/ui/change.ts";
import { Form, FormSubmit, NewPasswordField, TextField } from "@/ui/field.tsx";
import { Loading, Notice } from "@/ui/notice.tsx";
import { useLinkToken } from "./link-token.ts";
import { PublicPage } from "./public-page.tsx";

export function ResetPassword(): ReactNode {
  const token = useLinkToken();
  return token === undefined ? <Loading /> : <Reset key={token} token={token} />;
}

function Reset({ token }: { token: string }): ReactNode {
  const status = useQuery(trpc.setup.status.queryOptions());
  const send = useChange({ mutationFn: ([path, body]: [string, object]) => postAuth(path, body) });
  if (status.isPending) return <Loading />;

  const step = (): ReactNode => {
    if (send.isSuccess)
      return (
        <Notice tone="good">
          {token
            ? "Your password has changed, and all your sessions have ended."
            : "If that address has a password here, a link is on its way. It works for an hour."}
        </Notice>
      );
    if (token) {
      return (
        <Form onSubmit={(text) => send.run(["reset-password", { token, newPassword: text("password") }])}>
          <NewPasswordField label="New password" />
          <FormSubmit of={send}>Set password</FormSubmit>
        </Form>
      );
    }
    if (!status.data?.resetByMail)
      return (
        <Notice tone="info">
          This server sends no mail. Ask its operator to run <code>counterfoil user reset-password</code> and give you
          the link.
        </Notice>
      );
    return (
      <Form onSubmit={(text) => send.run(["request-password-reset", { email: text("email") }])}>
        <TextField label="Email" name="email" type="email" autoComplete="username" required />
        <FormSubmit of={send}>Send a link</FormSubmit>
      </Form>
    );
  };

  return (
    <PublicPage title="Reset your password" lead="Your passkeys are not affected.">
      {step()}
      <Link href="/sign-in" className={buttonStyle({ variant: "ghost" })}>
        Go to sign-in
      </Link>
    </PublicPage>
  );
}
