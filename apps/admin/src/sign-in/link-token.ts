import { useSyncExternalStore } from "react";

function subscribe(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

function tokenInLink(): string {
  return new URLSearchParams(location.hash.slice(1)).get("token")?.trim() ?? "";
}

/**
 * The token in the URL fragment, which browsers never send to a server. Pasting another link into the tab changes only
 * the fragment, and loads no page. Undefined until the page runs in a browser.
 */
export function useLinkToken(read = tokenInLink): string | undefined {
  return useSyncExternalStore(subscribe, read, () => undefined);
}

const KEPT = "counterfoil.invitation";

/** Keeps the invitation token in sessionStorage, so that it survives an SSO redirect without reaching the provider. */
export function invitationToken(): string {
  if (tokenInLink()) sessionStorage.setItem(KEPT, tokenInLink());
  return sessionStorage.getItem(KEPT) ?? "";
}
