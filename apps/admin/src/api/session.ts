import { createContext, use } from "react";
import type { Outputs } from "./trpc.ts";

/** The signed-in person, and how far the database's clock is ahead of this browser's. */
export type Me = Outputs["me"] & { clockOffsetMs: number };

export const MeContext = createContext<Me | undefined>(undefined);

/** For components inside the shell, which shows them only to a signed-in person. */
export function useMe(): Me {
  return use(MeContext) as Me;
}

async function post(path: string, body: object): Promise<void> {
  const response = await fetch(`/api/auth/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error((await response.json()).message);
}

/** Signs in, then loads `next` if it is one of our own pages. */
export async function signIn(
  credentials: { email: string; password: string },
  next: string | null = null,
): Promise<void> {
  await post("sign-in/email", credentials);
  const target = URL.canParse(next ?? "/", location.origin) ? new URL(next ?? "/", location.origin) : undefined;
  location.replace(target?.origin === location.origin ? target.href : "/");
}

export async function signOut(): Promise<void> {
  await post("sign-out", {});
  location.replace("/sign-in");
}
