import type { Metadata } from "next";

export { ResetPassword as default } from "@/sign-in/reset-password.tsx";

export const metadata: Metadata = { title: "Reset your password" };
