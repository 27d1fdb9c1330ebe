const listenersOf = new WeakMap<AbortSignal, Set<() => void>>();

function notifyListeners({ target }: Event): void {
  for (const listener of listenersOf.get(target as AbortSignal) ?? []) listener();
}

/**
 * Calls `listener` when `signal` aborts, or now if it already has, and returns a function that unsubscribes. Listeners
 * share one event handler: thousands of calls may use one signal, and `addEventListener` slows down with each handler.
 */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  if (!signal || signal.aborted) return () => {};
  const listeners = listenersOf.get(signal) ?? new Set();
  if (listeners.size === 0) signal.addEventListener("abort", notifyListeners);
  listenersOf.set(signal, listeners.add(listener));
  return () => {
    // Node cannot garbage-collect a signal from `AbortSignal.any` while it has a listener.
    if (listeners.delete(listener) && listeners.size === 0) signal.removeEventListener("abort", notifyListeners);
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
