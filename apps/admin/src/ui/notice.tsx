import { isTRPCClientError } from "@trpc/client";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { twMerge } from "tailwind-merge";
import { reasonOf } from "@/api/trpc.ts";
import { capitalise, type Tone, tones } from "./badge.tsx";

export function Notice({
  tone,
  className,
  children,
}: {
  tone: Tone;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div role={tone === "bad" ? "alert" : "status"} className={twMerge("rounded-lg px-4 py-3", tones[tone], className)}>
      {children}
    </div>
  );
}

export function ErrorNotice({
  error,
  className,
}: {
  error: { message: string } | null;
  className?: string;
}): ReactNode {
  if (!error) return null;
  const gotNoAnswer =
    error instanceof TypeError || error instanceof SyntaxError || (isTRPCClientError(error) && !reasonOf(error));
  return (
    <Notice tone="bad" className={className}>
      {gotNoAnswer ? "Counterfoil cannot be reached. Check your connection, and try again." : capitalise(error.message)}
    </Notice>
  );
}

export function Loading(): ReactNode {
  return (
    <div role="status" className="flex justify-center py-16 text-muted">
      <LoaderCircle aria-hidden className="size-5 motion-safe:animate-spin" />
      <span className="sr-only">Loading</span>
    </div>
  );
}
