import { useState } from "react";
import { useMe } from "@/api/session.ts";

export interface Draft {
  source: string;
  /** The version that it was based on, so that the server can refuse to overwrite a newer one. */
  baseVersion: number;
}

/** The admin's unapplied draft. This browser keeps it, so that it survives another page, a reload or a new sign-in. */
export function useDraft(): [Draft | undefined, (draft: Draft | undefined) => void] {
  const { tenant, email } = useMe();
  const name = `counterfoil.policy.${tenant}.${email}`;
  const [draft, setDraft] = useState<Draft | undefined>(
    () => JSON.parse(localStorage.getItem(name) ?? "null") ?? undefined,
  );
  function keep(next: Draft | undefined): void {
    setDraft(next);
    if (next) localStorage.setItem(name, JSON.stringify(next));
    else localStorage.removeItem(name);
  }
  return [draft, keep];
}
