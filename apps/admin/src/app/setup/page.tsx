import type { Metadata } from "next";

export { Setup as default } from "@/sign-in/setup.tsx";

export const metadata: Metadata = { title: "Set up" };
