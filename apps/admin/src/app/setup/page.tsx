import type { Metadata } from "next";

export { Setup as default } from "@/shell/setup.tsx";

export const metadata: Metadata = { title: "Set up" };
