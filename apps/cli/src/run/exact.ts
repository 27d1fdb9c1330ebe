import { quote } from "@counterfoil/core/text";
import { Stop } from "./stop.ts";

/** Node reads bytes that are not UTF-8 as U+FFFD, and would show and pass on something other than what was given. */
export function exact(text: string, what: string = quote(text)): string {
  if (text.includes("\ufffd"))
    throw new Stop("input", `${what} is not UTF-8, or holds U+FFFD, so it cannot be shown exactly.`);
  return text;
}
