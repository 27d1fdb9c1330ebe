import { createContext, use } from "react";
import type { Outputs } from "./trpc.ts";

/** The signed-in person, and how far the database's clock is ahead of this browser's. */
export type Me = Outputs["me"] & { clockOffsetMs: number };

export const MeContext = createContext<Me | undefined>(undefined);

/** The signed-in user. Call it only inside `Shell`, which renders its children once the user has loaded. */
export function useMe(): Me {
  return use(MeContext) as Me;
}

export async function postAuth<Reply>(path: string, body: object): Promise<Reply> {
  const response = await fetch(`/api/auth/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  return reply;
}

/** The page to open after sign-in, from `?next=`. Other origins are ignored, to prevent an open redirect. */
export function nextPage(): string {
  const next = new URLSearchParams(location.search).get("next") ?? "/";
  const { origin, pathname, search } = new URL(URL.canParse(next, location.origin) ? next : "/", location.origin);
  return origin === location.origin && !pathname.startsWith("//") ? pathname + search : "/";
}

export async function signIn(credentials: { email: string; password: string }): Promise<void> {
  await postAuth("sign-in/email", credentials);
  location.replace(nextPage());
}

export async function signOut(): Promise<void> {
  await postAuth("sign-out", {});
  location.replace("/sign-in");
}
