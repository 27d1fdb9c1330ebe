"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import type { ReactNode } from "react";
import { nextPage, signIn } from "@/api/session.ts";
import { trpc } from "@/api/trpc.ts";
import { Form, FormSubmit, PasswordField, TextField } from "@/ui/field.tsx";
import { Loading, Notice } from "@/ui/notice.tsx";
import { PublicPage } from "./public-page.tsx";
import { SsoButton } from "./sso-button.tsx";

/** Messages for the SSO error codes in the URL. The URL's own text is never shown, since anyone can forge it. */
const SSO_ERRORS = new Map([
  ["not_invited", "That address has not been invited. Ask an admin for an invitation."],
  ["invalid_code", "The sign-in provider refused this server. Its operator should check the client id and secret."],
  ["unverified_address", "Your sign-in provider has not verified your email address."],
  [
    "unmanaged_account",
    "That Google account is not run by the organisation that owns its address. Use your work account, or a password.",
  ],
]);

export function ForgotLink(): ReactNode {
  return (
    <Link href="/reset-password" className="justify-self-center text-muted underline underline-offset-2">
      Forgot your password?
    </Link>
  );
}

export function SignIn(): ReactNode {
  const status = useQuery(trpc.setup.status.queryOptions());
  const attempt = useMutation({ mutationFn: signIn });
  if (status.isPending) return <Loading />;

  const ssoError = new URLSearchParams(location.search).get("error");
  return (
    <PublicPage title="Sign in" lead="You need an invitation, or an account from whoever runs this server.">
      {status.data?.needed && (
        <Notice tone="info">
          Nobody has an account yet. Open the one-time link that the server printed when it started.
        </Notice>
      )}
      {ssoError && (
        <Notice tone="bad">{SSO_ERRORS.get(ssoError) ?? "Single sign-on did not complete. Try again."}</Notice>
      )}
      {status.data?.sso && <SsoButton next={nextPage()} />}
      <Form onSubmit={(text) => attempt.mutate({ email: text("email"), password: text("password") })}>
        <TextField label="Email" name="email" type="email" autoComplete="username" required />
        <PasswordField label="Password" />
        <FormSubmit of={attempt} disabled={attempt.isPending || attempt.isSuccess}>
          Sign in
        </FormSubmit>
      </Form>
      <ForgotLink />
    </PublicPage>
  );
}
