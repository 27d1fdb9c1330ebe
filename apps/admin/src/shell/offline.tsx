import { onlineManager } from "@tanstack/react-query";
import { CloudOff } from "lucide-react";
import { type ReactNode, useSyncExternalStore } from "react";

/** The offline banner. It has a fixed position, so that the page does not shift when it appears. */
export function Offline(): ReactNode {
  const isOnline = useSyncExternalStore(onlineManager.subscribe, () => onlineManager.isOnline());
  return (
    <div role="status" className="pointer-events-none fixed inset-x-4 top-2 z-20 flex justify-center">
      {!isOnline && (
        <p className="flex items-center gap-2 rounded-full bg-ink px-4 py-2 font-medium text-page shadow-lg">
          <CloudOff aria-hidden className="size-4 shrink-0" /> Offline. This page may be out of date.
        </p>
      )}
    </div>
  );
}
