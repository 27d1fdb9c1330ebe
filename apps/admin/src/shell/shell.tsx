"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleUserRound, LogOut, OctagonX } from "lucide-react";
import Link from "next/link";
import { redirect, usePathname, useSearchParams } from "next/navigation";
import { type ReactNode, Suspense, useEffect } from "react";
import { MeContext, signOut } from "@/api/session.ts";
import { confirmTenant, currentTenant, inTenant, namedTenant, switchTenant } from "@/api/tenant.ts";
import { client, type Outputs, reasonOf, trpc } from "@/api/trpc.ts";
import { PublicPage } from "@/sign-in/public-page.tsx";
import { FreezeBanner } from "@/stop/banner.tsx";
import { Announcements } from "@/ui/announcements.tsx";
import { Button, buttonStyle } from "@/ui/button.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { changesSucceed } from "@/ui/change.ts";
import { DialogHost } from "@/ui/dialog.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { Logo } from "./logo.tsx";
import { Navigation, SectionPages, sectionsFor } from "./navigation.tsx";
import { Offline } from "./offline.tsx";

/** How often the person's roles are read again, so that a page does not outlast the right to see it. */
const ROLES_MS = 10_000;

/** The server falls back to another tenant of the person's. That is right only if the page names none. */
async function loadMe(): Promise<Outputs["me"]> {
  const me = await client.me.query();
  if (me.tenant !== (namedTenant() ?? me.tenant)) return { ...me, tenant: null, roles: [], groups: [] };
  if (me.tenant) confirmTenant(me.tenant);
  return me;
}

/** Pages that show the same thing to everyone who may open them get the tenant in their address, for sharing. */
const PERSONAL_PAGES = ["/", "/mine", "/account"];

function TenantInAddress(): null {
  const [pathname, query] = [usePathname(), useSearchParams()];
  useEffect(() => {
    if (!query.get("tenant") && !PERSONAL_PAGES.includes(pathname))
      history.replaceState(null, "", inTenant(location.pathname + location.search));
  }, [pathname, query]);
  return null;
}

function NoAccess({ hasOthers }: { hasOthers: boolean }): ReactNode {
  const where = namedTenant() ? currentTenant() || "the organisation that this link names" : "any organisation";
  const advice = hasOthers
    ? "Ask one of its admins, or choose another organisation above."
    : "If you were invited, open the invitation's link.";
  return <PageHeading title="You have no access here" lead={`You are not an active member of ${where}. ${advice}`} />;
}

/** The layout of every signed-in page. It loads the user for `useMe`. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const pathname = usePathname();
  const leave = useMutation({ mutationFn: async () => (await changesSucceed()) && signOut() });
  const {
    data: me,
    dataUpdatedAt,
    error,
    refetch,
  } = useQuery({ queryKey: trpc.me.queryKey(), queryFn: loadMe, refetchInterval: ROLES_MS });

  if (!me) {
    if (!error || reasonOf(error) === "UNAUTHENTICATED") return <Loading />;
    return (
      <PublicPage title="The console cannot load" lead="Nothing has been changed.">
        <ErrorNotice error={error} />
        <Button onClick={() => refetch()}>Try again</Button>
      </PublicPage>
    );
  }
  const sections = me.tenant ? sectionsFor(me.roles) : [];
  const [first] = sections;
  const tenants = [...me.tenants, ...me.needsSignIn].sort();
  if (pathname === "/" && first && first.href !== "/") redirect(first.href);

  return (
    <MeContext value={{ ...me, clockOffsetMs: Date.parse(me.now) - dataUpdatedAt }}>
      <header className="border-b bg-card print:hidden">
        <Offline />
        {me.roles.length > 0 && <FreezeBanner />}
        <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-3 sm:gap-x-6 px-4 sm:px-6">
          <Link href="/" className="py-3.5">
            <Logo />
          </Link>
          <Navigation sections={sections} />
          <div className="flex min-w-0 flex-1 items-center justify-end sm:gap-1">
            {tenants.some((tenant) => tenant !== me.tenant) ? (
              <select
                aria-label="Organisation"
                className="h-8 min-w-0 rounded-lg border bg-card px-2 font-medium"
                value={me.tenant ?? ""}
                onChange={(event) => switchTenant(event.target.value)}
              >
                {!me.tenant && <option value="">Choose…</option>}
                {tenants.map((tenant) => (
                  <option key={tenant}>{tenant}</option>
                ))}
              </select>
            ) : (
              <span className="truncate px-2 font-medium">{me.tenant}</span>
            )}
            {me.roles.some((role) => role !== "approver") && (
              <Link href="/stop" title="Emergency stop" className={buttonStyle({ variant: "ghost", size: "small" })}>
                <OctagonX aria-hidden className="text-bad" />
                <span className="max-sm:sr-only">Stop</span>
              </Link>
            )}
            <Link href="/account" title={me.email} className={buttonStyle({ variant: "ghost", size: "small" })}>
              <CircleUserRound aria-hidden />
              <span className="sr-only">Your account: </span>
              <span className="max-w-36 truncate font-normal text-xs max-xl:sr-only">{me.email}</span>
            </Link>
            <Button variant="ghost" size="small" aria-label="Sign out" title="Sign out" onClick={() => leave.mutate()}>
              <LogOut aria-hidden />
            </Button>
          </div>
        </div>
      </header>
      <main tabIndex={-1} className="outline-none mx-auto max-w-6xl px-4 py-6 sm:px-6 sm:py-8">
        <ErrorNotice error={leave.error} className="mb-4" />
        <SectionPages sections={sections} />
        {/* A change of roles starts the page afresh, so that nothing stays that the person may no longer see. */}
        <DialogHost key={`${me.tenant} ${me.roles}`}>
          {me.tenant || pathname === "/account" ? (
            <Suspense fallback={<Loading />}>
              {me.tenant && <TenantInAddress />}
              {children}
            </Suspense>
          ) : (
            <NoAccess hasOthers={tenants.length > 0} />
          )}
        </DialogHost>
      </main>
      <Announcements />
    </MeContext>
  );
}
