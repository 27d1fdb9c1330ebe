import { type ReactNode, useEffect, useState } from "react";
import { useMe } from "@/api/session.ts";
import { formatDateTime, formatDuration } from "./format.ts";

export function DateTime({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={at} className="whitespace-nowrap tabular-nums">
      {formatDateTime(at)}
    </time>
  );
}

export function TimeLeft({ until }: { until: string }): ReactNode {
  const { clockOffsetMs } = useMe();
  const [nowMs, setNowMs] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNowMs(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  const seconds = (Date.parse(until) - nowMs - clockOffsetMs) / 1000;
  return (
    <time
      dateTime={until}
      title={formatDateTime(until)}
      className={`whitespace-nowrap tabular-nums ${seconds < 60 ? "font-medium text-bad" : ""}`}
    >
      {seconds > 0 ? `${formatDuration(seconds)} left` : "No time left"}
    </time>
  );
}
