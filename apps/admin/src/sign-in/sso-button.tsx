import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { postAuth } from "@/api/session.ts";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";

/** @param next The console path to return to after sign-in. */
export function SsoButton({ next }: { next: string }): ReactNode {
  const start = useMutation({
    mutationFn: () => postAuth<{ url: string }>("sign-in/sso", { next }),
    onSuccess: ({ url }) => location.assign(url),
  });
  return (
    <>
      <Button variant="outline" disabled={start.isPending} onClick={() => start.mutate()}>
        Continue with single sign-on
      </Button>
      <ErrorNotice error={start.error} />
    </>
  );
}
