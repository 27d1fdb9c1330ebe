import type { Metadata } from "next";

export { MyRequests as default } from "@/history/my-requests.tsx";

export const metadata: Metadata = { title: "My requests" };
