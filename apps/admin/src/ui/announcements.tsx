import { X } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";

const SUCCESS_MS = 8000;

interface Announcement {
  id: number;
  tone: "good" | "bad";
  text: string;
}

let shown: Announcement[] = [];
let lastId = 0;
const listeners = new Set<() => void>();

function show(next: Announcement[]): void {
  shown = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const dismiss = (id: number): void => show(shown.filter((one) => one.id !== id));

/** Shows a change's result on whatever page is open. A failure stays until it is dismissed. */
export function announce(tone: Announcement["tone"], text: string): void {
  const id = ++lastId;
  show([...shown.filter((one) => one.tone === "bad"), { id, tone, text }]);
  if (tone === "good") setTimeout(() => dismiss(id), SUCCESS_MS);
}

export function Announcements(): ReactNode {
  return (
    <section
      aria-label="Results"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-4 z-20 grid justify-items-center gap-2 print:hidden"
    >
      {useSyncExternalStore(subscribe, () => shown).map(({ id, tone, text }) => (
        <Notice key={id} tone={tone} className="flex max-w-xl items-center gap-3 border border-current/40 shadow-lg">
          <p>{text}</p>
          {tone === "bad" && (
            <Button
              variant="ghost"
              size="small"
              aria-label="Dismiss"
              className="pointer-events-auto"
              onClick={() => dismiss(id)}
            >
              <X aria-hidden />
            </Button>
          )}
        </Notice>
      ))}
    </section>
  );
}
