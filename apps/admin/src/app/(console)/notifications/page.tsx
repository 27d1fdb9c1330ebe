import type { Metadata } from "next";

export { Notifications as default } from "@/notifications/notifications.tsx";

export const metadata: Metadata = { title: "Notifications" };
