import type { Metadata } from "next";

export { Setup as default } from "@/doorways/setup.tsx";

export const metadata: Metadata = { title: "Set up" };
