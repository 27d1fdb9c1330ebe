import type { Metadata } from "next";

export { Stop as default } from "@/stop/stop.tsx";

export const metadata: Metadata = { title: "Emergency stop" };
