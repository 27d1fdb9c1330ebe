import { median } from "../timings.ts";
import type { Contender, Score, Turn } from "./contender.ts";

const WARM_UP = 2;

/** Turns are short, because a shared machine's speed drifts within seconds. */
export const CONCURRENT: Turn = { callers: 32, seconds: 3 };
export const SINGLE_CALLER: Turn = { callers: 1, seconds: 1 };

/** Runs the contenders in turn, rotating who goes first, and returns their scores for each round after warm-up. */
export async function takeTurns<Name extends string>(
  contenders: Record<Name, Contender>,
  turn: Turn,
  rounds: number,
  betweenTurns: () => Promise<unknown>,
): Promise<Record<Name, Score[]>> {
  const names = Object.keys(contenders) as Name[];
  const scores = Object.fromEntries(names.map((name) => [name, [] as Score[]])) as Record<Name, Score[]>;
  for (let round = 0; round < WARM_UP + rounds; round++) {
    for (const name of [...names.slice(round % names.length), ...names.slice(0, round % names.length)]) {
      const score = await contenders[name].run(turn);
      if (round >= WARM_UP) scores[name].push(score);
      await betweenTurns();
    }
    console.error(`${turn.callers} at a time: round ${round + 1} of ${WARM_UP + rounds}`);
  }
  return scores;
}

export function medianOf<Measure extends string>(scores: Record<Measure, number>[], measure: Measure): number {
  return median(scores.map((score) => score[measure]));
}

/** The median, over rounds, of `scores` divided by the highest of `others`. Ratios within a round cancel out drift. */
export function medianRatio(scores: Score[], others: Score[][], measure: keyof Score): number {
  const highest = (round: number): number => Math.max(...others.map((other) => other[round]?.[measure] ?? Number.NaN));
  return median(scores.map((score, round) => score[measure] / highest(round)));
}

export function describeRate(scores: Score[]): string {
  const rates = scores.map(({ perSecond }) => Math.round(perSecond));
  return `${median(rates)} (${Math.min(...rates)} to ${Math.max(...rates)})`;
}
