import { isJsonObject, type Json, type Path } from "./value.ts";

/** Yields each path at which two JSON values differ, descending while both are lists or both are objects. */
export function* differences(left: Json | undefined, right: Json | undefined, path: Path): Generator<Path> {
  if (left === right) return;
  if (Array.isArray(left) && Array.isArray(right)) {
    for (let index = 0; index < Math.max(left.length, right.length); index++) {
      if (left[index] !== right[index]) yield* differences(left[index], right[index], [...path, index]);
    }
  } else if (isJsonObject(left) && isJsonObject(right)) {
    // With plain objects, a missing "constructor" or "__proto__" key would be read from the prototype.
    const before = new Map(Object.entries(left));
    const after = new Map(Object.entries(right));
    for (const key of new Set([...before.keys(), ...after.keys()])) {
      yield* differences(before.get(key), after.get(key), [...path, key]);
    }
  } else {
    yield path;
  }
}
