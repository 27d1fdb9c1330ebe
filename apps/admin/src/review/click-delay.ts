import { useEffect, useState } from "react";

/** Decision buttons stay disabled this long after the page becomes visible, so a double click cannot decide. */
const CLICK_DELAY_MS = 700;

export function useClickDelay(): boolean {
  const [isClickable, setClickable] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const restart = (): void => {
      setClickable(false);
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(() => setClickable(true), CLICK_DELAY_MS);
    };
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", restart);
    };
  }, []);
  return isClickable;
}
