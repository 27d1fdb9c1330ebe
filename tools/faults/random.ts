import { createHash } from "node:crypto";

/** Returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A random generator seeded by `name`. Each client has its own, so one's timing cannot change another's choices. */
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
