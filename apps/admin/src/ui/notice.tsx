import { LoaderCircle } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { twMerge } from "tailwind-merge";
import { gotNoAnswer } from "@/api/trpc.ts";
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

/** The labels of a form's fields, by their names. Name a field as the API does, so that its errors get its label. */
export const FieldLabels = createContext<Record<string, string>>({});

const FIELD = /^([a-z][A-Za-z]*)(?:\[(\d+)\])?(?=: )/;

export function describeError(error: { message: string }, labels: Record<string, string> = {}): string {
  if (gotNoAnswer(error)) return "Counterfoil cannot be reached. Check your connection, and try again.";
  const message = error.message.replace(FIELD, (_, name: string, index?: string) => {
    const label = labels[name] ?? name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return index ? `${label}, entry ${Number(index) + 1}` : label;
  });
  // An address keeps its letter case.
  return /^\S+@/.test(message) ? message : capitalise(message);
}

export function ErrorNotice({
  error,
  className,
}: {
  error: { message: string } | null;
  className?: string;
}): ReactNode {
  const labels = use(FieldLabels);
  if (!error) return null;
  return (
    <Notice tone="bad" className={className}>
      {describeError(error, labels)}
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
