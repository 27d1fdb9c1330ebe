import type { Metadata } from "next";

export { Invitation as default } from "@/sign-in/invitation.tsx";

export const metadata: Metadata = { title: "Invitation" };
