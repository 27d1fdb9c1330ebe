import type { Role } from "@counterfoil/core/gate";
import { CircleHelp, History, Inbox, type LucideIcon, Settings, UserRound } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { InboxCount } from "@/inbox/count.tsx";
import { UnsettledCount } from "@/outcomes/unsettled.tsx";

interface Destination {
  href: string;
  label: string;
  /** The role needed to see this page. Without one, everyone who sees its section sees it. */
  role?: Role;
}

interface Section extends Destination {
  icon: LucideIcon;
  /** Without these, every member sees it. */
  roles?: Role[];
  count?: ReactNode;
  /** The section's pages, shown as a second row of navigation. */
  pages?: Destination[];
}

const SETTINGS: Destination[] = [
  { href: "/policy", label: "Policy" },
  { href: "/tools", label: "Tools" },
  { href: "/people", label: "People" },
  { href: "/keys", label: "API keys" },
  { href: "/notifications", label: "Notifications" },
  { href: "/erasure", label: "Erasure" },
];

const HISTORY: Destination[] = [
  { href: "/history", label: "Records" },
  { href: "/overview", label: "Overview", role: "auditor" },
  { href: "/log", label: "Integrity", role: "auditor" },
];

const SECTIONS: Section[] = [
  { href: "/", label: "Inbox", icon: Inbox, roles: ["approver"], count: <InboxCount /> },
  { href: "/history", label: "History", icon: History, roles: ["approver", "auditor"], pages: HISTORY },
  {
    href: "/unsettled",
    label: "Unsettled",
    icon: CircleHelp,
    roles: ["approver", "auditor", "admin"],
    count: <UnsettledCount />,
  },
  { href: "/mine", label: "My requests", icon: UserRound },
  { href: "/policy", label: "Settings", icon: Settings, roles: ["admin", "auditor"], pages: SETTINGS },
];

/** The navigation sections for a user with these roles. This only hides links: the API enforces access. */
export function sectionsFor(held: readonly Role[]): Section[] {
  return SECTIONS.filter(({ roles }) => roles?.some((role) => held.includes(role)) ?? true).map((section) => ({
    ...section,
    pages: section.pages?.filter(({ role }) => !role || held.includes(role)),
  }));
}

function useSection(sections: Section[]): Section | undefined {
  const pathname = usePathname();
  return sections.find((section) => (section.pages ?? [section]).some(({ href }) => href === pathname));
}

export function Navigation({ sections }: { sections: Section[] }): ReactNode {
  const current = useSection(sections);
  return (
    <nav aria-label="Main" className="flex flex-wrap gap-x-2.5 self-stretch max-lg:order-last max-lg:w-full sm:gap-x-5">
      {sections.map(({ href, label, icon: Icon, count }) => (
        <Link
          key={href}
          href={href}
          aria-current={current?.href === href ? "page" : undefined}
          className="-mb-px flex min-h-11 items-center gap-1.5 whitespace-nowrap border-transparent border-b-2 font-medium text-muted hover:text-ink aria-[current]:border-good aria-[current]:text-ink max-sm:text-[13px] [&>span]:px-1.5"
        >
          <Icon aria-hidden className="size-4 max-xl:hidden" />
          {label}
          {count}
        </Link>
      ))}
    </nav>
  );
}

export function SectionPages({ sections }: { sections: Section[] }): ReactNode {
  const pathname = usePathname();
  const { label, pages } = useSection(sections) ?? {};
  if (!pages || pages.length < 2) return null;
  return (
    <nav aria-label={label} className="-mt-2 mb-6 flex flex-wrap gap-0.5 print:hidden">
      {pages.map((page) => (
        <Link
          key={page.href}
          href={page.href}
          aria-current={pathname === page.href ? "page" : undefined}
          className="rounded-lg border border-transparent px-1.5 py-1.5 font-medium text-muted hover:text-ink aria-[current]:border-line aria-[current]:bg-card aria-[current]:text-ink max-sm:text-[13px] sm:px-3"
        >
          {page.label}
        </Link>
      ))}
    </nav>
  );
}
