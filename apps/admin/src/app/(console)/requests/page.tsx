import type { Metadata } from "next";

export { BatchReview as default } from "@/inbox/batch-review.tsx";

export const metadata: Metadata = { title: "Review together" };
