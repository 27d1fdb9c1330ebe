import { useEffect, useState } from "react";

/** Longer than a double click, whose first half may have opened this page. */
const ARM_AFTER_MS = 700;

export function useArmed(): boolean {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const restart = (): void => {
      setArmed(false);
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(() => setArmed(true), ARM_AFTER_MS);
    };
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", restart);
    };
  }, []);
  return isArmed;
}
