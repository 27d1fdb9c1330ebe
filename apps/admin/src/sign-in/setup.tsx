"use client";

import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { type ReactNode, useEffect } from "react";
import { postAuth } from "@/api/session.ts";
import { trpc } from "@/api/trpc.ts";
import { buttonStyle } from "@/ui/button.tsx";
import { useChange } from "@/ui/change.ts";
import { Form, FormSubmit, NewPasswordField, TextField } from "@/ui/field.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";
import { useLinkToken } from "./link-token.ts";
import { PublicPage } from "./public-page.tsx";

export function Setup(): ReactNode {
  const status = useQuery(trpc.setup.status.queryOptions());
  const token = useLinkToken();
  const complete = useChange(
    trpc.setup.complete.mutationOptions({
      onSuccess: (_, { email, password }) => postAuth("sign-in/email", { email, password }),
    }),
  );
  useEffect(() => void (complete.isSuccess && location.replace("/")), [complete.isSuccess]);
  if (status.isPending || complete.isSuccess) return <Loading />;

  if (status.data?.needed === false) {
    return (
      <PublicPage title="Counterfoil is set up" lead="The setup link works only once.">
        <ErrorNotice error={complete.error} />
        <Link href="/sign-in" className={buttonStyle()}>
          Sign in
        </Link>
      </PublicPage>
    );
  }

  return (
    <PublicPage
      title="Set up Counterfoil"
      lead="Name your organisation and create its first account, which has every role."
    >
      {token ? (
        <Form
          onSubmit={(text) =>
            complete.run({ token, tenant: text("tenant"), email: text("email"), password: text("password") })
          }
        >
          <TextField
            label="Organisation (tenant)"
            name="tenant"
            placeholder="acme-corp"
            hint="Letters, digits and hyphens. It cannot be changed later."
            required
          />
          <TextField label="Email" name="email" type="email" autoComplete="username" required />
          <NewPasswordField label="Password" />
          <FormSubmit of={complete}>Create account</FormSubmit>
        </Form>
      ) : (
        <Notice tone="warn">Open the whole link that the server printed, including the part after #.</Notice>
      )}
    </PublicPage>
  );
}
