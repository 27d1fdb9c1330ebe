import type { ReactNode } from "react";
import { Logo } from "@/shell/logo.tsx";
import { Card } from "@/ui/card.tsx";

/** The layout of the pages that need no sign-in. */
export function PublicPage({ title, lead, children }: { title: string; lead: string; children: ReactNode }): ReactNode {
  return (
    <main className="mx-auto grid min-h-dvh max-w-md content-center justify-items-center gap-6 p-4 pb-20">
      <Logo />
      <Card className="grid w-full gap-5 p-6 sm:p-8">
        <div>
          <h1 className="font-semibold text-xl tracking-tight">{title}</h1>
          <p className="mt-1 text-muted">{lead}</p>
        </div>
        {children}
      </Card>
    </main>
  );
}
