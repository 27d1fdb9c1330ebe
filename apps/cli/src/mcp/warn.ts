import { toLine } from "@counterfoil/core/text";
import { messageOf } from "@counterfoil/mcp";

/** Logs to standard error, which hosts keep as the server's log. Standard output carries the protocol. */
export function warn(problem: unknown): void {
  console.error(`counterfoil: ${toLine(messageOf(problem))}`);
}
