import type { Metadata } from "next";

export { ReceiptPage as default } from "@/receipt/receipt-page.tsx";

export const metadata: Metadata = { title: "Receipt" };
