/** Reads the token from the URL fragment, which browsers never send to a server. Call it only in the browser. */
export function tokenInLink(): string {
  return new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
}

const KEPT = "counterfoil.invitation";

/** Keeps the invitation token in sessionStorage, so that it survives an SSO redirect without reaching the provider. */
export function invitationToken(): string {
  if (tokenInLink()) sessionStorage.setItem(KEPT, tokenInLink());
  return sessionStorage.getItem(KEPT) ?? "";
}
