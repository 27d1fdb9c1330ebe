/** A link's token is in the fragment, which a browser sends to no server. Call it only in the browser. */
export function tokenInLink(): string {
  return new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
}
