import type { Metadata } from "next";

export { ReviewPage as default } from "@/review/review-page.tsx";

export const metadata: Metadata = { title: "Review" };
