/** Which tenant this tab acts in. Each tab has its own, so that switching in one never redirects another's clicks. */
const NAME = "counterfoil.tenant";

let settled: string | undefined;

/** Until the server has confirmed one: the link's, this tab's last, or this browser's last. */
export function currentTenant(): string {
  const wanted =
    settled ??
    new URLSearchParams(location.search).get("tenant") ??
    sessionStorage.getItem(NAME) ??
    localStorage.getItem(NAME) ??
    "";
  return /^[\w-]*$/.test(wanted) ? wanted : "";
}

function remember(tenant: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(NAME, tenant);
}

/** Loads the console afresh, so that nothing of the other tenant stays on screen. */
export function switchTenant(tenant: string): void {
  remember(tenant);
  location.assign("/");
}

/** Takes the tenant that the server confirmed. If that changes under an open page, the page starts over. */
export function settleTenant(tenant: string): void {
  if (settled === undefined) remember(tenant);
  else if (settled !== tenant) switchTenant(tenant);
  settled ??= tenant;
}

export function requestHref(id: string, search = ""): string {
  return `/request?tenant=${currentTenant()}&id=${id}${search && `&${search}`}`;
}

export function receiptHref(id: string): string {
  return `/receipt?tenant=${currentTenant()}&id=${id}`;
}
