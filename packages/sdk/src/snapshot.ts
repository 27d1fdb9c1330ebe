import { limits } from "@counterfoil/core";
import { formatPath, type Json, type JsonObject, type Path } from "@counterfoil/core/json";
import { CounterfoilError } from "./error.ts";

const ORDINARY = { enumerable: true, writable: true, configurable: true };

function isPlainObject(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * A deep copy of a JSON value. What `JSON.stringify` would silently alter, such as a Date, NaN or
 * a Map, is refused by path. A property that is undefined counts as absent.
 *
 * @param dates If it is given, a Date becomes its ISO text, and its path below the root is added to this list.
 */
export function snapshot(root: unknown, rootPath: Path, dates?: Path[]): Json {
  const path = [...rootPath];
  const step = (key: string | number, value: unknown): Json => {
    path.push(key);
    const copied = copy(value);
    path.pop();
    return copied;
  };
  const copy = (value: unknown): Json => {
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    // Adding zero turns -0 into the 0 that the approver sees.
    if (Number.isFinite(value)) return (value as number) + 0;
    if (dates && value instanceof Date && !Number.isNaN(value.getTime())) {
      dates.push(path.slice(rootPath.length));
      return value.toISOString();
    }
    if (typeof value === "object") {
      if (path.length > limits.argsDepth) {
        const message = `${formatPath(path.slice(0, 3))} is circular, or nested more than ${limits.argsDepth} levels deep.`;
        throw new CounterfoilError("LIMIT_EXCEEDED", message);
      }
      if (Array.isArray(value)) return Array.from(value, (item, index) => step(index, item));
      if (isPlainObject(value)) {
        const copied: JsonObject = {};
        for (const key of Object.keys(value)) {
          const item = (value as Record<string, unknown>)[key];
          if (item === undefined) continue;
          // Assigning to `__proto__` would set the prototype.
          if (key in Object.prototype) Object.defineProperty(copied, key, { ...ORDINARY, value: step(key, item) });
          else copied[key] = step(key, item);
        }
        return copied;
      }
    }
    const kind = typeof value === "object" ? value.constructor?.name : typeof value === "number" ? value : typeof value;
    throw new CounterfoilError(
      "SCHEMA_REJECTED",
      `${formatPath(path)} is not JSON (${kind}). Convert it, for example to a string.`,
    );
  };
  return copy(root);
}

/** Turns the ISO texts at these paths back into Dates, in place. */
export function restoreDates<Root extends object>(root: Root, dates: Path[]): Root {
  for (const path of dates) {
    const parent = path.slice(0, -1).reduce<object>((object, key) => Reflect.get(object, key), root);
    const key = path.at(-1) as string;
    Reflect.set(parent, key, new Date(Reflect.get(parent, key)));
  }
  return root;
}
