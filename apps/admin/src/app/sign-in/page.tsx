import type { Metadata } from "next";

export { SignIn as default } from "@/doorways/sign-in.tsx";

export const metadata: Metadata = { title: "Sign in" };
