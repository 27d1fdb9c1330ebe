import type { Metadata } from "next";

export { ResetPassword as default } from "@/doorways/reset-password.tsx";

export const metadata: Metadata = { title: "Reset your password" };
