"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { type ReactNode, useEffect } from "react";
import { postAuth } from "@/api/session.ts";
import { switchTenant } from "@/api/tenant.ts";
import { client, trpc } from "@/api/trpc.ts";
import { buttonStyle } from "@/ui/button.tsx";
import { useChange } from "@/ui/change.ts";
import { Form, FormSubmit, NewPasswordField, PasswordField, TextField } from "@/ui/field.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";
import { invitationToken, useLinkToken } from "./link-token.ts";
import { PublicPage } from "./public-page.tsx";
import { ForgotLink } from "./sign-in.tsx";
import { SsoButton } from "./sso-button.tsx";

export function Invitation(): ReactNode {
  const token = useLinkToken(invitationToken);
  return token === undefined ? <Loading /> : <Accept key={token} token={token} />;
}

function Accept({ token }: { token: string }): ReactNode {
  const status = useQuery(trpc.setup.status.queryOptions());
  const invitation = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => client.invitations.inspect.mutate({ token }),
    staleTime: "static",
  });
  // This query swallows errors, because the global handler would redirect a signed-out visitor to sign-in.
  const signedIn = useQuery({
    queryKey: ["signed-in"],
    queryFn: () =>
      client.me.query().then(
        ({ email }) => email,
        () => null,
      ),
    staleTime: "static",
  });

  const accept = useChange({
    async mutationFn(password: string) {
      const { email, tenant, hasAccount } = invitation.data as NonNullable<typeof invitation.data>;
      const signIn = (): Promise<unknown> => postAuth("sign-in/email", { email, password });
      if (hasAccount && signedIn.data !== email) await signIn();
      await client.invitations.accept.mutate({ token, password: hasAccount ? undefined : password });
      if (!hasAccount) await signIn();
      return tenant;
    },
  });
  useEffect(() => void (accept.data && switchTenant(accept.data)), [accept.data]);

  if (invitation.isPending || signedIn.isPending || accept.isSuccess) return <Loading />;
  if (!invitation.data) {
    return (
      <PublicPage
        title="This invitation cannot be opened"
        lead="Check that you have the whole link, including the part after #."
      >
        <ErrorNotice error={invitation.error} />
        <Link href="/" className={buttonStyle({ variant: "outline" })}>
          Go to the console
        </Link>
      </PublicPage>
    );
  }

  const { tenant, email, roles, invitedBy, hasAccount } = invitation.data;
  const isSignedIn = signedIn.data === email;
  return (
    <PublicPage
      title={`Join ${tenant}`}
      lead={`${invitedBy ?? "The operator"} invited you, as ${roles.join(" and ")}.`}
    >
      {signedIn.data && !isSignedIn && (
        <Notice tone="warn">You are signed in as {signedIn.data}, and this invitation is for another address.</Notice>
      )}
      <Form onSubmit={(text) => accept.run(text("password"))}>
        <TextField label="Email" type="email" autoComplete="username" value={email} readOnly />
        {!hasAccount && <NewPasswordField label="Choose a password" />}
        {hasAccount && !isSignedIn && (
          <PasswordField label="Password" hint="This address has an account. Sign in to accept." />
        )}
        <FormSubmit of={accept}>Accept and join</FormSubmit>
      </Form>
      {!isSignedIn && status.data?.sso && <SsoButton next="/invitation" />}
      {!isSignedIn && hasAccount && <ForgotLink />}
    </PublicPage>
  );
}
