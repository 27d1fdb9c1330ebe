export class KeyedMutex {
  readonly #tails = new Map<string, Promise<void>>();

  /** Waits for every earlier holder of `key`. Returns the release function, which is safe to call twice. */
  async acquire(key: string): Promise<() => void> {
    const previous = this.#tails.get(key);
    const { promise: released, resolve: release } = Promise.withResolvers<void>();
    this.#tails.set(key, released);
    await previous;
    return () => {
      if (this.#tails.get(key) === released) this.#tails.delete(key);
      release();
    };
  }
}
