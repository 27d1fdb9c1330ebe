import http from "node:http";
import https from "node:https";

export interface Sending {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal | null;
}

/**
 * As much of `fetch` as tRPC uses. Its streams would cost more than the server's whole answer. No redirect is
 * followed, and the deadline also covers a body that stalls.
 */
export function send(
  url: string,
  { method, headers, body, signal }: Sending,
  allowedMs: number,
): Promise<Pick<Response, "json">> {
  let timer: NodeJS.Timeout;
  return new Promise<string>((resolve, reject) => {
    const request = (/^https:/i.test(url) ? https : http).request(
      url,
      { method, headers, signal: signal ?? undefined },
      (response) => {
        let text = "";
        response.setEncoding("utf8").on("error", reject);
        response
          .on("data", (part) => {
            text += part;
          })
          .on("end", () => resolve(text));
      },
    );
    timer = setTimeout(() => request.destroy(new Error(`No answer within ${allowedMs} ms`)), allowedMs);
    request.on("error", reject).end(body);
  })
    .then((text) => ({ json: async () => JSON.parse(text) }))
    .finally(() => clearTimeout(timer));
}
