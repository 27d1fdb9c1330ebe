import type { Metadata } from "next";

export { Integrity as default } from "@/log/integrity.tsx";

export const metadata: Metadata = { title: "Integrity" };
