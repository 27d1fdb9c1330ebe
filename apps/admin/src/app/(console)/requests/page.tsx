import type { Metadata } from "next";

export { Together as default } from "@/inbox/together.tsx";

export const metadata: Metadata = { title: "Review together" };
