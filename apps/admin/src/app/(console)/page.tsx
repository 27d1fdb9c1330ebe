import type { Metadata } from "next";

export { Inbox as default } from "@/inbox/inbox.tsx";

export const metadata: Metadata = { title: "Inbox" };
