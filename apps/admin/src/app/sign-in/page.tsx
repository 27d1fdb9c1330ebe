import type { Metadata } from "next";

export { SignIn as default } from "@/shell/sign-in.tsx";

export const metadata: Metadata = { title: "Sign in" };
