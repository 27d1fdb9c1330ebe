import { Refusal } from "@counterfoil/core";
import { type Scan, scanInputs } from "@counterfoil/core/json";
import { TRPCError } from "@trpc/server";

/** What `make` returns, or else what it throws. */
export function attempt<Value>(make: () => Value): { value?: Value; error?: unknown } {
  try {
    return { value: make() };
  } catch (error) {
    return { error };
  }
}

/** Runs `make` when first asked, and never again, also if it throws. */
function once<Value>(make: () => Value): () => Value {
  let outcome: { value?: Value; error?: unknown } | undefined;
  return () => {
    outcome ??= attempt(make);
    if (outcome.error) throw outcome.error;
    return outcome.value as Value;
  };
}

/** The raw text of a request's input, or of a batch's inputs. It is scanned and parsed at most once. */
export interface Inputs {
  /** Throws if one call's input is not strict JSON, or is past a limit. */
  requireStrict(batchIndex: number): void;
  /** The JSON text, with each batch input that exceeds a limit replaced by `null`. */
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
