import { Presets, SingleBar } from "cli-progress";

export type OnProgress = (done: number, total: number) => void;

/** Shows a bar on standard error while `work` runs, if that is a terminal. */
export async function withProgress<Result>(
  label: string,
  work: (onProgress: OnProgress) => Promise<Result>,
): Promise<Result> {
  const bar = new SingleBar(
    { format: `${label} {bar} {percentage}%`, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(1, 0);
  return work((done, total) => bar.update(done / total)).finally(() => bar.stop());
}
