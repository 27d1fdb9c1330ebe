/** Tracks the tenant per browser tab, so that switching in one tab does not change where another tab acts. */
const NAME = "counterfoil.tenant";

let confirmed: string | undefined;

/** The tenant that this page is about: the one that the server confirmed, or else the one that its link names. */
export function namedTenant(): string | undefined {
  return confirmed ?? (new URLSearchParams(location.search).get("tenant")?.trim().toLowerCase() || undefined);
}

/** `namedTenant`, or else the one that was last used in this tab or browser. */
export function currentTenant(): string {
  const wanted = namedTenant() ?? sessionStorage.getItem(NAME) ?? localStorage.getItem(NAME) ?? "";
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

/** Records the tenant that the server chose. From then on, this page acts in no other. */
export function confirmTenant(tenant: string): void {
  if (confirmed === undefined) remember(tenant);
  confirmed ??= tenant;
}

/** Adds the tenant to a console path, so that whoever is sent the link sees the same page. */
export function inTenant(path: string): string {
  return `${path}${path.includes("?") ? "&" : "?"}tenant=${currentTenant()}`;
}

export function requestHref(id: string, search = ""): string {
  return `/request?tenant=${currentTenant()}&id=${id}${search && `&${search}`}`;
}

export function receiptHref(id: string): string {
  return `/receipt?tenant=${currentTenant()}&id=${id}`;
}
