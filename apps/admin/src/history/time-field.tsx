import type { ReactNode } from "react";
import { controlStyle } from "@/ui/field.tsx";

/** A day and an optional time, in the user's time zone, as the two inputs hold them. */
export interface LocalTime {
  day: string;
  time: string;
}

/** @param isEnd An end at midnight is shown as the day before it, with no time, since that day counts in full. */
export function toLocal(iso: string | undefined, isEnd: boolean): LocalTime {
  if (!iso) return { day: "", time: "" };
  const wallMs = Date.parse(iso) - new Date(iso).getTimezoneOffset() * 60_000;
  const isMidnight = wallMs % 86_400_000 === 0;
  const wall = new Date(isMidnight && isEnd ? wallMs - 1 : wallMs).toISOString();
  return { day: wall.slice(0, 10), time: isMidnight ? "" : wall.slice(11, 19).replace(/:00$/, "") };
}

export function fromLocal({ day, time }: LocalTime, isEnd: boolean): string {
  return day && (new Date(`${day}T${time || (isEnd ? "24:00" : "00:00")}`).toJSON() ?? day);
}

export function TimeField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: LocalTime;
  onChange: (value: LocalTime) => void;
}): ReactNode {
  const style = `${controlStyle} h-10 min-w-0`;
  return (
    <fieldset className="grid min-w-0 grid-cols-[3fr_2fr] gap-x-2 sm:col-span-2">
      <legend className="mb-1.5 font-medium">{label}</legend>
      <input
        type="date"
        aria-label={`${label} day`}
        max="9999-12-30"
        required={value.time !== ""}
        className={style}
        value={value.day}
        onChange={(event) => onChange({ ...value, day: event.target.value })}
      />
      <input
        type="time"
        aria-label={`${label} time`}
        step={value.time.length > 5 ? 1 : undefined}
        className={style}
        value={value.time}
        onChange={(event) => onChange({ ...value, time: event.target.value })}
      />
    </fieldset>
  );
}
