import { createHash } from "node:crypto";

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** Each name has its own stream, so that one client's luck with timing does not change another's choices. */
export function randomOf(...name: (string | number)[]): Random {
  let drawn = 0;
  return () => createHash("sha256").update(`${name} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(random() * items.length)] as Item;

export const shuffled = <Item>(random: Random, items: Item[]): Item[] =>
  items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
