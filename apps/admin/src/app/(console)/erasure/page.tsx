import type { Metadata } from "next";

export { Erasure as default } from "@/erasure/erasure.tsx";

export const metadata: Metadata = { title: "Erasure" };
