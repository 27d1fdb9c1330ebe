import type { Metadata } from "next";

export { PolicyPage as default } from "@/policy/policy-page.tsx";

export const metadata: Metadata = { title: "Policy" };
