/** Tracks the tenant per browser tab, so that switching in one tab does not change where another tab acts. */
const NAME = "counterfoil.tenant";

let confirmed: string | undefined;

/** The tenant that the server confirmed; until then, the one in the URL, or the last used in this tab or browser. */
export function currentTenant(): string {
  const wanted =
    confirmed ??
    new URLSearchParams(location.search).get("tenant") ??
    sessionStorage.getItem(NAME) ??
    localStorage.getItem(NAME) ??
    "";
  return /^[\w-]*$/.test(wanted) ? wanted : "";
}

function remember(tenant: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(NAME, tenant);
}

/** Switches tenant with a full page load, so that none of the previous tenant's data stays on screen. */
export function switchTenant(tenant: string): void {
  remember(tenant);
  location.assign("/");
}

/** Records the tenant that the server confirmed. If it later confirms a different one, the console reloads. */
export function confirmTenant(tenant: string): void {
  if (confirmed === undefined) remember(tenant);
  else if (confirmed !== tenant) switchTenant(tenant);
  confirmed ??= tenant;
}

export function requestHref(id: string, search = ""): string {
  return `/request?tenant=${currentTenant()}&id=${id}${search && `&${search}`}`;
}

export function receiptHref(id: string): string {
  return `/receipt?tenant=${currentTenant()}&id=${id}`;
}
