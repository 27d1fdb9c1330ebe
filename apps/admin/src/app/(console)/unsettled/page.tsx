import type { Metadata } from "next";

export { Unsettled as default } from "@/outcomes/unsettled.tsx";

export const metadata: Metadata = { title: "Unsettled outcomes" };
