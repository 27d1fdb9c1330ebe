import type { Metadata } from "next";

export { People as default } from "@/people/people.tsx";

export const metadata: Metadata = { title: "People" };
