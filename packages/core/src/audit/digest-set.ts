import { sha256 } from "#digest";

/** A set of strings that stores only a 64-bit hash of each. A million take 17 to 34 MB; a `Set` takes over 100. */
export class DigestSet {
  #slots = new BigUint64Array(1024);
  #count = 0;

  /** Returns false if `text` was already in the set. */
  add(text: string): boolean {
    if (++this.#count * 2 > this.#slots.length) {
      const old = this.#slots;
      this.#slots = new BigUint64Array(old.length * 2);
      for (const digest of old) if (digest !== 0n) this.#put(digest);
    }
    return this.#put(BigInt(`0x${sha256(text).slice(0, 16)}`) || 1n);
  }

  #put(digest: bigint): boolean {
    const last = this.#slots.length - 1;
    let at = Number(digest & BigInt(last));
    for (; this.#slots[at] !== 0n; at = (at + 1) & last) if (this.#slots[at] === digest) return false;
    this.#slots[at] = digest;
    return true;
  }
}
