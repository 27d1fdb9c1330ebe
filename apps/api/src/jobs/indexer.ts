import { type Indexable, type SearchEntry, toSearchEntries } from "@counterfoil/core/audit";
import type { Store } from "@counterfoil/db/gate";
import { indexBatch } from "@counterfoil/db/search";
import type { FastifyBaseLogger } from "fastify";
import { createThreads } from "../services/threads.ts";
import { repeat } from "./repeat.ts";

const PAUSE_MS = 250;
/** Longer arguments are split into words on a worker thread, or they would block other calls for milliseconds. */
const INLINE_LENGTH = 16 * 1024;

/** Keeps the search index up to date, until the function that it returns is called. */
export function startIndexer(store: Store, log: FastifyBaseLogger): () => Promise<void> {
  const thread = createThreads("words-worker", import.meta.url, 1);
  const cut = async (requests: Indexable[]): Promise<SearchEntry[]> =>
    requests
      .flatMap(({ proposed, presented, reason }) => [proposed, presented, reason])
      .reduce((sum, text) => sum + (text?.length ?? 0), 0) > INLINE_LENGTH
      ? thread.exec("toSearchEntries", [requests])
      : toSearchEntries(requests);
  const stop = repeat("indexing history", log, async () => ({
    pauseMs: (await indexBatch(store, { cut })).isFull ? 0 : PAUSE_MS,
  }));
  return async () => {
    await stop();
    await thread.terminate(true);
  };
}
