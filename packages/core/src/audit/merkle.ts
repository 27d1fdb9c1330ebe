/** The Merkle tree of RFC 9162, section 2.1. A hash is 64 hex digits. */
import { sha256, sha256OfHex } from "#digest";

export type Hash = string;
/** The leaves from `start` up to, and not including, `end`. */
export type Range = [start: number, end: number];

export const leafHash = (entry: string): Hash => sha256(`\0${entry}`);
const nodeHash = (left: Hash, right: Hash): Hash => sha256OfHex(`01${left}${right}`);

/** Computes a root hash from the hashes of adjacent complete subtrees, given largest first. */
export function joinSubtrees(hashes: readonly Hash[]): Hash {
  return hashes.length === 0 ? sha256("") : hashes.reduceRight((right, left) => nodeHash(left, right));
}

/** An append-only Merkle tree that keeps only the O(log n) subtree hashes needed to compute its root. */
export class Tree {
  size = 0;
  readonly #subtrees: Hash[] = [];

  add(leaf: Hash): void {
    let hash = leaf;
    for (let rest = this.size++; rest % 2 === 1; rest = (rest - 1) / 2)
      hash = nodeHash(this.#subtrees.pop() as Hash, hash);
    this.#subtrees.push(hash);
  }

  root(): Hash {
    return joinSubtrees(this.#subtrees);
  }
}

export function rootOf(leaves: readonly Hash[]): Hash {
  const tree = new Tree();
  for (const leaf of leaves) tree.add(leaf);
  return tree.root();
}

function floorPowerOfTwo(count: number): number {
  let width = 1;
  while (width * 2 <= count) width *= 2;
  return width;
}

/** Splits a range of leaves into complete (power-of-two) subtrees, largest first. */
export function subtreesOf([start, end]: Range): Range[] {
  if (start === end) return [];
  const middle = start + floorPowerOfTwo(end - start);
  return [[start, middle], ...subtreesOf([middle, end])];
}

/** Walks from the root towards leaf `count - 1`. Returns where it stopped, and the siblings passed, lowest first. */
function descend(
  count: number,
  size: number,
  isFarEnough: (node: Range) => boolean,
): { node: Range; siblings: Range[] } {
  let node: Range = [0, size];
  const siblings: Range[] = [];
  while (!isFarEnough(node)) {
    const [start, end]: Range = node;
    const middle: number = start + floorPowerOfTwo(end - start - 1);
    const [left, right]: [Range, Range] = [
      [start, middle],
      [middle, end],
    ];
    siblings.unshift(count <= middle ? right : left);
    node = count <= middle ? left : right;
  }
  return { node, siblings };
}

/** The nodes whose hashes prove that a leaf is in a tree. */
export function inclusionPath(index: number, size: number): Range[] {
  return descend(index + 1, size, ([start, end]) => end - start === 1).siblings;
}

/** The nodes whose hashes prove that a tree of `size` leaves extends its first `earlier` leaves. */
export function consistencyPath(earlier: number, size: number): Range[] {
  if (earlier === 0) return [];
  const { node, siblings } = descend(earlier, size, ([, end]) => end === earlier);
  return node[0] === 0 ? siblings : [node, ...siblings];
}

export interface Head {
  size: number;
  root: Hash;
}

export function isIncluded(leaf: Hash, index: number, { size, root }: Head, proof: readonly Hash[]): boolean {
  if (!Number.isSafeInteger(index) || index < 0 || index >= size) return false;
  const path = inclusionPath(index, size);
  const climb = (hash: Hash, other: Hash, step: number): Hash =>
    (path[step] as Range)[0] > index ? nodeHash(hash, other) : nodeHash(other, hash);
  return proof.length === path.length && proof.reduce(climb, leaf) === root;
}

export function isConsistent(earlier: Head, later: Head, proof: readonly Hash[]): boolean {
  if (earlier.size > later.size) return false;
  const path = consistencyPath(earlier.size, later.size);
  if (proof.length !== path.length) return false;
  if (earlier.size === 0) return earlier.root === joinSubtrees([]);

  // If the earlier tree is a complete subtree of the later one, RFC 9162 leaves its hash out of the proof.
  const skipped = path[0]?.[1] === earlier.size ? 1 : 0;
  let before = skipped ? (proof[0] as Hash) : earlier.root;
  let after = before;
  for (const [step, other] of [...proof.entries()].slice(skipped)) {
    const isLeft = (path[step] as Range)[0] < earlier.size;
    if (isLeft) before = nodeHash(other, before);
    after = isLeft ? nodeHash(other, after) : nodeHash(after, other);
  }
  return before === earlier.root && after === later.root;
}
