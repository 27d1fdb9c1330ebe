import { Refusal } from "../refusal.ts";
import type { Caller } from "./caller.ts";

/**
 * What became of an effect. `failed` means that it is known not to have happened. `errored` means that the other system
 * answered with an error: part of the effect may have happened, but unlike with `unknown`, nobody is asked to find out.
 */
export const outcomes = ["succeeded", "failed", "errored", "unknown"] as const;
export type EffectOutcome = (typeof outcomes)[number];

const MEANINGS = { succeeded: "it happened", failed: "it did not happen", errored: "it ended in an error" };

/**
 * What a report does to a receipt. All but `unknown` are final, and repeating one is harmless. A person may
 * settle only an outcome that is `unknown`.
 */
export function judgeReport(
  receipt: { state: string; outcome: EffectOutcome | null; settledBy: string | null },
  outcome: EffectOutcome,
  by: Caller["kind"],
): "store" | "repeat" | "contradiction" | Refusal {
  const { state, outcome: known, settledBy } = receipt;
  if (state !== "consumed")
    return new Refusal("CONFLICT", `This receipt is ${state}. Only a consumed one has an outcome.`, { state });
  if (by === "user" && known !== "unknown") {
    return new Refusal(
      "CONFLICT",
      known
        ? `This outcome is already settled, as ${known}: ${settledBy ?? "the service"} recorded that ${MEANINGS[known]}. Your answer was not stored.`
        : "The service still has time to report this outcome.",
      { state: known ?? state },
    );
  }
  if (known === null || known === "unknown") return "store";
  // A late "unknown" does not undo a final outcome.
  return outcome === known || outcome === "unknown" ? "repeat" : "contradiction";
}
