import Link from "next/link";
import type { ReactNode } from "react";
import { PublicPage } from "@/sign-in/public-page.tsx";
import { buttonStyle } from "@/ui/button.tsx";

export default function NotFound(): ReactNode {
  return (
    <PublicPage title="There is no such page" lead="The link may be incomplete.">
      <Link href="/" className={buttonStyle()}>
        Go to the console
      </Link>
    </PublicPage>
  );
}
