import http from "node:http";
import https from "node:https";
import { urlToHttpOptions } from "node:url";

export interface HttpRequest {
  path: string;
  /** With a body it is a POST, and without one a GET. */
  body?: string;
  signal?: AbortSignal | null;
  allowedMs: number;
}

/** Resolves once the reply has ended. Its text goes to `onText` piece by piece. */
export type Send = (request: HttpRequest, onText: (text: string) => void) => Promise<void>;

/**
 * Uses `node:http` because the streams behind `fetch` cost more time than the server takes to answer. Redirects are not
 * followed, and the deadline also covers a response body that stalls.
 */
export function createSender(url: string, key: string): Send {
  const base = new URL(url);
  const { request: open } = base.protocol === "https:" ? https : http;
  const [prefix, { hostname, port }] = [base.pathname.replace(/\/$/, ""), urlToHttpOptions(base)];
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };

  return ({ path, body, signal, allowedMs }, onText) => {
    let timer: NodeJS.Timeout;
    return new Promise<void>((resolve, reject) => {
      const method = body === undefined ? "GET" : "POST";
      const options = { hostname, port, path: prefix + path, method, headers, signal: signal ?? undefined };
      const request = open(options, (response) => {
        response.setEncoding("utf8").on("error", reject).on("data", onText).on("end", resolve);
      });
      timer = setTimeout(() => request.destroy(new Error(`No answer within ${Math.round(allowedMs)} ms`)), allowedMs);
      request.on("error", reject).end(body);
    }).finally(() => clearTimeout(timer));
  };
}
