import type { Metadata } from "next";

export { Reference as default } from "@/reference/reference.tsx";

export const metadata: Metadata = { title: "API reference" };
