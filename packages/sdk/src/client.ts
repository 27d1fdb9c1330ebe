import { limits } from "@counterfoil/core";
import { TRPCClientError } from "@trpc/client";
import type { Client } from "./api-types.ts";
import { createDispatcher } from "./dispatch.ts";
import { CounterfoilError, invalidInput } from "./error.ts";
import { createSender } from "./send.ts";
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
    throw invalidInput("Counterfoil's URL must be one such as http://localhost:4400. Check COUNTERFOIL_URL.");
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
  if (!(timeoutMs >= 1 && timeoutMs <= 3_600_000)) throw invalidInput("timeoutMs must be from 1 to 3,600,000.");
  return { url, key, timeoutMs };
}

type Method = (input: unknown, options?: { signal?: AbortSignal }) => Promise<unknown>;

/** Creates each property on first use, except `then`, which would make `await` take the object for a promise. */
function lazyObject(create: (name: string) => object): object {
  const get = (target: Record<string | symbol, object>, name: string | symbol): object | undefined => {
    if (typeof name === "string" && name !== "then") target[name] ??= create(name);
    return target[name];
  };
  return new Proxy({}, { get });
}

/**
 * A typed client for the API. Prefer `createGate`: this client returns a denial as a value, which is easy to ignore.
 *
 * @example
 * const request = await createClient().requests.get.query({ id });
 */
export function createClient(options: ClientOptions = {}): Client {
  const { url, key, timeoutMs } = resolveOptions(options);
  const dispatch = createDispatcher(createSender(url, key), timeoutMs);

  async function call(procedure: string, isQuery: boolean, input: unknown, signal?: AbortSignal): Promise<unknown> {
    try {
      const copy = snapshot(input ?? {}, []);
      const isWait = procedure.startsWith("requests.wait") && (copy as { timeoutMs?: unknown }).timeoutMs !== 0;
      const queued = { procedure, isQuery, json: JSON.stringify(copy), waitMs: isWait ? limits.waitMs : 0, signal };
      const reply = (await dispatch(queued)) as { result?: { data: unknown }; error?: object } | null;
      if (reply?.result) return reply.result.data;
      throw reply?.error ? reply : new Error("The reply holds neither a result nor an error");
    } catch (cause) {
      throw TRPCClientError.from(cause as Error);
    }
  }

  const methodsOf = (procedure: string): Record<"query" | "mutate", Method> => ({
    query: (input, options) => call(procedure, true, input, options?.signal),
    mutate: (input, options) => call(procedure, false, input, options?.signal),
  });
  return lazyObject((group) => lazyObject((name) => methodsOf(`${group}.${name}`))) as Client;
}
