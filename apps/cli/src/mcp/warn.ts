import { toLine } from "@counterfoil/core/text";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Standard output belongs to the protocol. Hosts keep standard error as the server's log. */
export function warn(problem: unknown): void {
  console.error(`counterfoil: ${toLine(messageOf(problem))}`);
}
