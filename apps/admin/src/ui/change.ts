/** Every change that the console makes goes through `useChange`, so that none is doubled, abandoned or lost. */
import { type UseMutationOptions, type UseMutationResult, useMutation } from "@tanstack/react-query";
import { createContext, use, useEffect, useRef } from "react";
import { gotNoAnswer } from "@/api/trpc.ts";
import { announce } from "./announcements.tsx";
import { describeError } from "./notice.tsx";

/** What a change needs of the dialog that it is made in. */
export interface OpenDialog {
  close(): void;
  /** Keeps the dialog open until `change` has ended. */
  holdFor(change: Promise<unknown>): void;
}

export const DialogContext = createContext<OpenDialog | undefined>(undefined);

const IN_DOUBT = {
  message:
    "Counterfoil cannot be reached, so this may or may not have been done. Check your connection, and look before you try again.",
};

export function explainFailure(failure: { message: string }): { message: string } {
  return gotNoAnswer(failure) ? IN_DOUBT : failure;
}

/** Each resolves to whether its change succeeded. */
const inFlight = new Set<Promise<boolean>>();

const confirmLeaving = (event: BeforeUnloadEvent): void => event.preventDefault();

function track(change: Promise<boolean>): void {
  inFlight.add(change);
  addEventListener("beforeunload", confirmLeaving);
  void change.then(() => {
    inFlight.delete(change);
    if (inFlight.size === 0) removeEventListener("beforeunload", confirmLeaving);
  });
}

/** Waits for the changes in flight. Returns false if any failed, in which case the page should stay to show why. */
export async function changesSucceed(): Promise<boolean> {
  return (await Promise.all(inFlight)).every(Boolean);
}

export interface Change<Result, Input>
  extends Pick<UseMutationResult<Result, unknown, Input>, "data" | "variables" | "isPending" | "isSuccess" | "reset"> {
  /** Does nothing while the last run is in flight. */
  run(input: Input): void;
  error: { message: string } | null;
}

interface Telling<Result, Input> {
  /** Names the change, in case it fails after its page has been left. */
  name?: string;
  /** Whether a result is only a partial success, as that of several decisions may be. */
  isPartial?: (result: Result) => boolean;
  /** Announced on success, and then the dialog closes. Without a text, the caller shows the result in place. */
  done?: string | ((result: Result, input: Input) => string | undefined);
}

export function useChange<Result, Failure extends { message: string }, Input = void, Context = unknown>(
  options: UseMutationOptions<Result, Failure, Input, Context>,
  { name = "Your last change", isPartial, done }: Telling<Result, Input> = {},
): Change<Result, Input> {
  // `gcTime: 0` drops any secret in the result as soon as nothing shows it.
  const mutation = useMutation({ ...options, gcTime: 0 });
  const { data, variables, error, isPending, isSuccess, reset } = mutation;
  const dialog = use(DialogContext);

  // State changes only at the next render, which a second click can come before.
  const isBusy = useRef(false);
  useEffect(() => {
    if (!isPending && mutation.submittedAt > 0) isBusy.current = false;
  }, [isPending, mutation.submittedAt]);
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);

  function run(input: Input): void {
    if (isBusy.current) return;
    isBusy.current = true;
    const change = mutation.mutateAsync(input).then(
      (result) => {
        if (isPartial?.(result)) {
          if (!isMounted.current) announce("bad", `${name} was only partly carried out. Check what is still waiting.`);
          return false;
        }
        const text = typeof done === "function" ? done(result, input) : done;
        if (text) {
          dialog?.close();
          announce("good", text);
        }
        return true;
      },
      (failure: Failure) => {
        if (!isMounted.current)
          announce(
            "bad",
            `${name} ${gotNoAnswer(failure) ? "got no answer" : "failed"}. ${describeError(explainFailure(failure))}`,
          );
        return false;
      },
    );
    track(change);
    dialog?.holdFor(change);
  }
  return { run, data, variables, isPending, isSuccess, reset, error: error && explainFailure(error) };
}
