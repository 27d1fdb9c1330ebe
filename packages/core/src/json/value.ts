import canonicalize from "canonicalize";
import { quote } from "../text/visible.ts";

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };
export type Path = readonly (string | number)[];

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The RFC 8785 (JCS) text of a value. */
export function canonicalJson(value: Json): string {
  return canonicalize(value) as string;
}

/** @example formatPath(["args", "flights", 0, "seat no"]); // args.flights[0]["seat no"] */
export function formatPath(path: Path): string {
  return path
    .map((step, index) => {
      if (typeof step === "number") return `[${step}]`;
      if (!/^[A-Za-z_$][\w$]{0,159}$/.test(step)) return `[${quote(step)}]`;
      return index === 0 ? step : `.${step}`;
    })
    .join("");
}

/** The keys in a JSON Pointer, such as "/a/0" or "#/a/0". */
export function keysOfPointer(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}
