import { Refusal } from "@counterfoil/core";
import { type Scan, scanInputs } from "@counterfoil/core/json";
import { TRPCError } from "@trpc/server";

/** Runs `make` when first asked, and never again, also if it throws. */
function once<Result>(make: () => Result): () => Result {
  let outcome: { result: Result } | { error: unknown } | undefined;
  return () => {
    try {
      outcome ??= { result: make() };
    } catch (error) {
      outcome = { error };
    }
    if ("error" in outcome) throw outcome.error;
    return outcome.result;
  };
}

/** The raw text of a request's input, or of a batch's inputs. Nothing is read until a procedure asks, which is after authentication. */
export interface Inputs {
  /** Throws if one call's input is not strict JSON, or is past a limit. */
  requireStrict(batchIndex: number): void;
  /** The text that is safe to parse. In a batch, an input that is past a limit is null. */
  text(): string;
  /** Undefined if there is no text. It fails as tRPC's own adapter does. */
  parse(): unknown;
}

export function inputsOf(text: string, isBatch = false): Inputs {
  const scan = once((): Scan => {
    try {
      return scanInputs(text, isBatch);
    } catch (cause) {
      if (cause instanceof Refusal) throw cause;
      const message = "The input is not valid JSON: check the escapes and quotes in its strings.";
      throw new Refusal("INVALID_INPUT", message, { cause });
    }
  });
  return {
    requireStrict(batchIndex) {
      const flaw = scan().flaws.get(String(batchIndex));
      if (flaw) throw flaw;
    },
    text: () => scan().withinLimits,
    parse: once(() => {
      const { withinLimits } = scan();
      try {
        return withinLimits ? JSON.parse(withinLimits) : undefined;
      } catch (cause) {
        throw new TRPCError({ code: "BAD_REQUEST", cause });
      }
    }),
  };
}
