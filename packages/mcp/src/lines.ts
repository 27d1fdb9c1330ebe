import type { Readable } from "node:stream";

/** The official MCP clients close their connection at a larger message. */
export const MAX_MESSAGE_BYTES = 10 * 2 ** 20;
export const TOO_LARGE = "is larger than the gateway's limit of 10 MiB";

const END_BYTES = 512;

/**
 * Splits a stream into lines. Line splitters give up on the whole stream at a line that is too long, and this goes on.
 *
 * @param onTooLong Gets only the two ends of such a line, one of which holds a message's id.
 */
export function readLines(input: Readable, onLine: (line: string) => void, onTooLong: (ends: string) => void): void {
  let parts: Buffer[] = [];
  let size = 0;

  function add(part: Buffer): void {
    parts.push(part);
    size += part.length;
    if (size <= MAX_MESSAGE_BYTES) return;
    const all = Buffer.concat(parts);
    parts = [Buffer.concat([all.subarray(0, END_BYTES), all.subarray(-END_BYTES)])];
  }

  function endLine(): void {
    const [line, isTooLong] = [Buffer.concat(parts).toString().trim(), size > MAX_MESSAGE_BYTES];
    [parts, size] = [[], 0];
    if (line) (isTooLong ? onTooLong : onLine)(line);
  }

  input.on("end", endLine).on("data", (chunk: Buffer) => {
    let from = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", from)) {
      add(chunk.subarray(from, end));
      endLine();
      from = end + 1;
    }
    add(chunk.subarray(from));
  });
}
