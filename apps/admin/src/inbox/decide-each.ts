import { reasonOf } from "@/api/trpc.ts";

/** Decides items in order. It continues after a CONFLICT, stops at any other error, and throws if any failed. */
export async function decideEach<Item>(
  items: Item[],
  done: string,
  decide: (item: Item) => Promise<void>,
): Promise<void> {
  let count = 0;
  let failure: Error | undefined;
  for (const item of items) {
    try {
      await decide(item);
      count++;
    } catch (error) {
      failure = error as Error;
      if (reasonOf(error) !== "CONFLICT") break;
    }
  }
  if (failure)
    throw count === 0
      ? failure
      : new Error(
          `${count} of ${items.length} were ${done}. ${reasonOf(failure) === "CONFLICT" ? "The rest no longer waited." : failure.message}`,
        );
}
