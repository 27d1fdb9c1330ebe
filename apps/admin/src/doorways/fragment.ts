/** A link's token is in the fragment, which a browser sends to no server. Call it only in the browser. */
export function tokenInLink(): string {
  return new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
}

const KEPT = "counterfoil.invitation";

/** An invitation's token is also kept in this tab, to outlast a trip to the sign-in provider without going along. */
export function invitationToken(): string {
  if (tokenInLink()) sessionStorage.setItem(KEPT, tokenInLink());
  return sessionStorage.getItem(KEPT) ?? "";
}
