import type { Metadata } from "next";

export { History as default } from "@/history/history.tsx";

export const metadata: Metadata = { title: "History" };
