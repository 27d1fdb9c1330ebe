/** Reads a process's memory and CPU use from Linux's /proc. */
import { readFileSync } from "node:fs";

const MS_PER_TICK = 10;

/** A process's resident memory: current (`VmRSS`) or peak (`VmHWM`). */
export function memoryMb(pid: number | undefined, measure: "VmRSS" | "VmHWM"): number {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return (Number(new RegExp(`${measure}:\\s*(\\d+)`).exec(status)?.[1] ?? 0) * 1024) / 1e6;
}

/** The CPU time that a process has used so far, in user and system mode. */
export function processorMs(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
  return MS_PER_TICK * (Number(fields[11]) + Number(fields[12]));
}
