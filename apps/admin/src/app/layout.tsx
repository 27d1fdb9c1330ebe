import "./globals.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ApiProvider } from "@/api/provider.tsx";

export const metadata: Metadata = {
  title: { default: "Counterfoil", template: "%s · Counterfoil" },
  robots: "noindex",
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <ApiProvider>{children}</ApiProvider>
      </body>
    </html>
  );
}
