/** fast-check's options for a model test. The seed is printed, so that a failure in CI can be run again. */
export function runsOf(usual) {
  const [seed, numRuns] = [Number(process.env.MODEL_SEED ?? 1), Number(process.env.MODEL_RUNS ?? usual)];
  console.log(`MODEL_SEED=${seed} MODEL_RUNS=${numRuns}`);
  return { seed, numRuns };
}
