import type { Metadata } from "next";

export { Account as default } from "@/account/account.tsx";

export const metadata: Metadata = { title: "Your account" };
