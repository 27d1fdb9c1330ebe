"use client";

import type { Role } from "@counterfoil/core/caller";
import { useMutation, useQuery } from "@tanstack/react-query";
import { History, Inbox, KeyRound, LogOut, type LucideIcon } from "lucide-react";
import Link from "next/link";
import { redirect, usePathname } from "next/navigation";
import { type ReactNode, Suspense } from "react";
import { MeContext, signOut } from "@/api/session.ts";
import { reasonOf, trpc } from "@/api/trpc.ts";
import { Button } from "@/ui/button.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { Doorway } from "./doorway.tsx";
import { Logo } from "./logo.tsx";

const SECTIONS: { href: string; label: string; icon: LucideIcon; roles: Role[] }[] = [
  { href: "/", label: "Inbox", icon: Inbox, roles: ["approver"] },
  { href: "/history", label: "History", icon: History, roles: ["approver", "auditor"] },
  { href: "/keys", label: "API keys", icon: KeyRound, roles: ["admin"] },
];

/** The frame of every signed-in page. It only hides what a role cannot use: the API enforces it. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const pathname = usePathname();
  const { data: me, dataUpdatedAt, error, refetch } = useQuery(trpc.me.queryOptions());
  const leave = useMutation({ mutationFn: signOut });

  if (!me) {
    if (!error || reasonOf(error) === "UNAUTHENTICATED") return <Loading />;
    return (
      <Doorway title="The console cannot load" lead="Nothing has been changed.">
        <ErrorNotice error={error} />
        <Button onClick={() => refetch()}>Try again</Button>
      </Doorway>
    );
  }
  const sections = SECTIONS.filter(({ roles }) => roles.some((role) => me.roles.includes(role)));
  if (pathname === "/" && sections[0] && sections[0].href !== "/") redirect(sections[0].href);

  return (
    <MeContext value={{ ...me, clockOffsetMs: Date.parse(me.now) - dataUpdatedAt }}>
      <header className="border-b bg-card">
        <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-8 px-4 sm:px-6">
          <Link href="/" className="py-3.5">
            <Logo />
          </Link>
          <nav aria-label="Main" className="flex gap-6 self-stretch max-md:order-last max-md:w-full">
            {sections.map(({ href, label, icon: Icon }) => (
              <Link
                key={href}
                href={href}
                aria-current={pathname === href ? "page" : undefined}
                className="-mb-px flex items-center gap-2 whitespace-nowrap border-transparent border-b-2 py-2.5 font-medium text-muted hover:text-ink aria-[current]:border-good aria-[current]:text-ink"
              >
                <Icon aria-hidden className="size-4" />
                {label}
              </Link>
            ))}
          </nav>
          <div className="flex min-w-0 flex-1 items-center justify-end gap-2">
            <p className="min-w-0 text-right text-xs *:block *:truncate">
              <span className="font-medium">{me.email}</span>
              <span className="text-muted">{me.tenant}</span>
            </p>
            <Button variant="ghost" size="small" aria-label="Sign out" title="Sign out" onClick={() => leave.mutate()}>
              <LogOut aria-hidden />
            </Button>
          </div>
        </div>
      </header>
      <main className="mx-auto max-w-6xl px-4 py-6 sm:px-6 sm:py-8">
        <ErrorNotice error={leave.error} className="mb-4" />
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </main>
    </MeContext>
  );
}
