import type { Role } from "@counterfoil/core/caller";
import { CircleHelp, History, Inbox, KeyRound, type LucideIcon, OctagonX, Scale, Users } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";

import { UnsettledCount } from "@/outcomes/unsettled.tsx";

interface Section {
  href: string;
  label: string;
  icon: LucideIcon;
  roles: Role[];
}

const SECTIONS: Section[] = [
  { href: "/", label: "Inbox", icon: Inbox, roles: ["approver"] },
  { href: "/history", label: "History", icon: History, roles: ["approver", "auditor"] },
  { href: "/unsettled", label: "Unsettled", icon: CircleHelp, roles: ["approver", "auditor", "admin"] },
  { href: "/policy", label: "Policy", icon: Scale, roles: ["admin", "auditor"] },
  { href: "/people", label: "People", icon: Users, roles: ["admin", "auditor"] },
  { href: "/keys", label: "API keys", icon: KeyRound, roles: ["admin", "auditor"] },
  { href: "/stop", label: "Stop", icon: OctagonX, roles: ["admin", "auditor"] },
];

/** This only hides what a role cannot use. The API enforces it. */
export function sectionsFor(held: readonly Role[]): Section[] {
  return SECTIONS.filter(({ roles }) => roles.some((role) => held.includes(role)));
}

export function Navigation({ sections }: { sections: Section[] }): ReactNode {
  const pathname = usePathname();
  return (
    <nav
      aria-label="Main"
      className="flex flex-wrap gap-x-3.5 self-stretch max-lg:order-last max-lg:w-full sm:gap-x-4.5"
    >
      {sections.map(({ href, label, icon: Icon }) => (
        <Link
          key={href}
          href={href}
          aria-current={pathname === href ? "page" : undefined}
          className="-mb-px flex items-center gap-1.5 whitespace-nowrap border-transparent border-b-2 py-2.5 font-medium text-muted hover:text-ink aria-[current]:border-good aria-[current]:text-ink max-sm:text-[13px]"
        >
          <Icon aria-hidden className="size-4 max-sm:hidden" />
          {label}
          {href === "/unsettled" && <UnsettledCount />}
        </Link>
      ))}
    </nav>
  );
}
