import { cpus } from "node:os";

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(samples.length * share)] ?? Number.NaN;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);

export const timings = new Map<string, number[]>();

export async function timed<Result>(name: string, call: () => Promise<Result>): Promise<Result> {
  const started = performance.now();
  const result = await call();
  const elapsedMs = performance.now() - started;
  timings.getOrInsert(name, []).push(elapsedMs);
  return result;
}

export const machine = `Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`;

export function printTimings(): void {
  console.log(`${machine}\n\n${"".padEnd(52)}${"median ms".padStart(10)}${"p99 ms".padStart(10)}`);
  for (const [name, samples] of [...timings].sort()) {
    const at = (share: number): string => percentile(samples, share).toFixed(2).padStart(10);
    console.log(name.padEnd(52) + at(0.5) + at(0.99));
  }
}
