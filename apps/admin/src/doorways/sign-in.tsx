"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { signIn } from "@/api/session.ts";
import { trpc } from "@/api/trpc.ts";
import { Button } from "@/ui/button.tsx";
import { Form, TextField } from "@/ui/field.tsx";
import { ErrorNotice, Loading, Notice } from "@/ui/notice.tsx";
import { Doorway } from "./doorway.tsx";

export function SignIn(): ReactNode {
  const status = useQuery(trpc.setup.status.queryOptions());
  const attempt = useMutation({
    mutationFn: (credentials: { email: string; password: string }) =>
      signIn(credentials, new URLSearchParams(location.search).get("next")),
  });
  if (status.isPending) return <Loading />;

  return (
    <Doorway title="Sign in" lead="Accounts are created by whoever runs this server.">
      {status.data?.needed && (
        <Notice tone="info">
          Nobody has an account yet. Open the one-time link that the server printed when it started.
        </Notice>
      )}
      <Form onSubmit={(text) => attempt.mutate({ email: text("email"), password: text("password") })}>
        <TextField label="Email" name="email" type="email" autoComplete="username" required />
        <TextField label="Password" name="password" type="password" autoComplete="current-password" required />
        <ErrorNotice error={attempt.error} />
        <Button type="submit" disabled={attempt.isPending || attempt.isSuccess}>
          Sign in
        </Button>
      </Form>
    </Doorway>
  );
}
