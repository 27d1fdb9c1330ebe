import type { Metadata } from "next";

export { OverviewPage as default } from "@/overview/overview-page.tsx";

export const metadata: Metadata = { title: "Overview" };
