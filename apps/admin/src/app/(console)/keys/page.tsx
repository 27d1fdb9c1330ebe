import type { Metadata } from "next";

export { Keys as default } from "@/keys/keys.tsx";

export const metadata: Metadata = { title: "API keys" };
