import type { AppRouter } from "@counterfoil/api/router";
import { limits } from "@counterfoil/core/limits";
import { createTRPCClient, httpLink, type TRPCLink } from "@trpc/client";
import type { Client } from "./api-types.ts";
import { CounterfoilError } from "./error.ts";
import { type Sending, send } from "./send.ts";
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
  const exactInput: TRPCLink<AppRouter> =
    () =>
    ({ op, next }) =>
      next({ ...op, input: snapshot(op.input ?? {}, []) });

  const fetchInTime = (target: string, init: Sending = {}): ReturnType<typeof send> =>
    send(target, init, timeoutMs + (target.includes("/requests.wait?") ? limits.waitMs : 0));

  return createTRPCClient<AppRouter>({
    links: [
      exactInput,
      httpLink({ url: `${url}/trpc`, headers: { authorization: `Bearer ${key}` }, fetch: fetchInTime as typeof fetch }),
    ],
  }) as Client;
}
