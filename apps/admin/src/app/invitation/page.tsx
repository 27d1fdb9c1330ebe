import type { Metadata } from "next";

export { Invitation as default } from "@/doorways/invitation.tsx";

export const metadata: Metadata = { title: "Invitation" };
