import { limits } from "@counterfoil/core";
import { TRPCClientError } from "@trpc/client";
import { createTRPCRecursiveProxy } from "@trpc/server";
import type { Client } from "./api-types.ts";
import { createDispatcher } from "./dispatch.ts";
import { CounterfoilError } from "./error.ts";
import { senderTo } from "./send.ts";
import { snapshot } from "./snapshot.ts";

export interface ClientOptions {
  /** Where Counterfoil is served. Default: `COUNTERFOIL_URL`, or `http://localhost:4400`. */
  url?: string;
  /** An API key. Default: `COUNTERFOIL_KEY`. */
  key?: string;
  /** How long one call may take, on top of any wait that it asks for. Default: 10 seconds. */
  timeoutMs?: number;
}

export function resolveOptions(options: ClientOptions): Required<ClientOptions> {
  const url = (options.url ?? (process.env.COUNTERFOIL_URL || "http://localhost:4400")).trim().replace(/\/+$/, "");
  const key = (options.key ?? process.env.COUNTERFOIL_KEY ?? "").trim();
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new CounterfoilError(
      "INVALID_INPUT",
      "Counterfoil's URL must be one such as http://localhost:4400. Check COUNTERFOIL_URL.",
    );
  }
  if (!/^\w+$/.test(key)) {
    throw new CounterfoilError(
      "UNAUTHENTICATED",
      key
        ? 'The API key has more in it than the key, such as quotes or "Bearer". Give only the text that starts with cfk_.'
        : "An API key is needed. Create one in the console, and set COUNTERFOIL_KEY or pass it as `key`.",
    );
  }
  const { timeoutMs = 10_000 } = options;
  if (!(timeoutMs >= 1 && timeoutMs <= 3_600_000))
    throw new CounterfoilError("INVALID_INPUT", "timeoutMs must be from 1 to 3,600,000.");
  return { url, key, timeoutMs };
}

/**
 * The API itself, fully typed. Prefer `createGate`, which leaves no answer to be ignored.
 *
 * @example
 * const request = await createClient().requests.get.query({ id });
 */
export function createClient(options: ClientOptions = {}): Client {
  const { url, key, timeoutMs } = resolveOptions(options);
  const dispatch = createDispatcher(senderTo(url, key), timeoutMs);

  return createTRPCRecursiveProxy<Client>(async ({ path, args }) => {
    const [input, { signal } = {}] = args as [unknown, { signal?: AbortSignal }?];
    const [procedure, isQuery] = [path.slice(0, -1).join("."), path.at(-1) === "query"];
    try {
      const exact = snapshot(input ?? {}, []);
      const isWait = procedure.startsWith("requests.wait") && (exact as { timeoutMs?: unknown }).timeoutMs !== 0;
      const call = { procedure, isQuery, json: JSON.stringify(exact), waitMs: isWait ? limits.waitMs : 0, signal };
      const reply = (await dispatch(call)) as { result?: { data: unknown }; error?: object } | null;
      if (reply?.result) return reply.result.data;
      throw reply?.error ? reply : new Error("The reply holds neither a result nor an error");
    } catch (cause) {
      throw TRPCClientError.from(cause as Error);
    }
  });
}
