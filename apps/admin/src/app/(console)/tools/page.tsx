import type { Metadata } from "next";

export { Tools as default } from "@/tools/tools.tsx";

export const metadata: Metadata = { title: "Tools" };
