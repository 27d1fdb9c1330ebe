const listenersOf = new WeakMap<AbortSignal, Set<() => void>>();

function tellAll({ target }: Event): void {
  for (const listener of listenersOf.get(target as AbortSignal) ?? []) listener();
}

/**
 * Calls `listener` when `signal` aborts, or now if it has. Returns what cancels that. Thousands of
 * calls may share a signal, whose own list of listeners takes time for each one that it holds.
 */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  if (!signal || signal.aborted) return () => {};
  const listeners = listenersOf.get(signal) ?? new Set();
  if (listeners.size === 0) signal.addEventListener("abort", tellAll);
  listenersOf.set(signal, listeners.add(listener));
  return () => {
    // Node keeps a combined signal for as long as it has a listener.
    if (listeners.delete(listener) && listeners.size === 0) signal.removeEventListener("abort", tellAll);
  };
}

/** Rejects with the signal's reason as soon as it aborts, without waiting for `work`. */
export function unlessAborted<Result>(
  work: Result | Promise<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = onAbort(signal, () => reject(signal?.reason));
    Promise.resolve(work).then(resolve, reject).finally(cancel);
  });
}
