"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleUserRound, LogOut, OctagonX } from "lucide-react";
import Link from "next/link";
import { redirect, usePathname } from "next/navigation";
import { type ReactNode, Suspense } from "react";
import { MeContext, signOut } from "@/api/session.ts";
import { confirmTenant, switchTenant } from "@/api/tenant.ts";
import { client, reasonOf, trpc } from "@/api/trpc.ts";
import { PublicPage } from "@/sign-in/public-page.tsx";
import { FreezeBanner } from "@/stop/banner.tsx";
import { Button, buttonStyle } from "@/ui/button.tsx";
import { PageHeading } from "@/ui/card.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { Logo } from "./logo.tsx";
import { Navigation, SectionPages, sectionsFor } from "./navigation.tsx";
import { Offline } from "./offline.tsx";

/** The layout of every signed-in page. It loads the user for `useMe`. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const pathname = usePathname();
  const leave = useMutation({ mutationFn: signOut });
  const {
    data: me,
    dataUpdatedAt,
    error,
    refetch,
  } = useQuery({
    queryKey: trpc.me.queryKey(),
    async queryFn() {
      const answer = await client.me.query();
      confirmTenant(answer.tenant ?? "");
      return answer;
    },
  });

  if (!me) {
    if (!error || reasonOf(error) === "UNAUTHENTICATED") return <Loading />;
    return (
      <PublicPage title="The console cannot load" lead="Nothing has been changed.">
        <ErrorNotice error={error} />
        <Button onClick={() => refetch()}>Try again</Button>
      </PublicPage>
    );
  }
  const sections = sectionsFor(me.roles);
  const [first] = sections;
  const tenants = [...me.tenants, ...me.needsSignIn].sort();
  if (pathname === "/" && first && first.href !== "/") redirect(first.href);

  return (
    <MeContext value={{ ...me, clockOffsetMs: Date.parse(me.now) - dataUpdatedAt }}>
      <header className="border-b bg-card print:hidden">
        <Offline />
        {first && <FreezeBanner />}
        <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-3 sm:gap-x-6 px-4 sm:px-6">
          <Link href="/" className="py-3.5">
            <Logo />
          </Link>
          <Navigation sections={sections} />
          <div className="flex min-w-0 flex-1 items-center justify-end sm:gap-1">
            {tenants.length > 1 ? (
              <select
                aria-label="Organisation"
                className="h-8 min-w-0 rounded-lg border bg-card px-2 font-medium"
                value={me.tenant ?? ""}
                onChange={(event) => switchTenant(event.target.value)}
              >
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
      <main className="mx-auto max-w-6xl px-4 py-6 sm:px-6 sm:py-8">
        <ErrorNotice error={leave.error} className="mb-4" />
        <SectionPages sections={sections} />
        {first || pathname === "/account" ? (
          <Suspense fallback={<Loading />}>{children}</Suspense>
        ) : (
          <PageHeading
            title="You have no access here"
            lead={
              me.tenant
                ? `You are a member of ${me.tenant}, with no role. Ask one of its admins for one.`
                : "You are not an active member of any organisation. If you were invited, open the invitation's link."
            }
          />
        )}
      </main>
    </MeContext>
  );
}
