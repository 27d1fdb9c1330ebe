import { useEffect, useState } from "react";

/** Decision buttons stay disabled this long after the page becomes visible, so a double click cannot decide. */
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
