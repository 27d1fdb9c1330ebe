import { type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";

export interface Call {
  port: number;
  headers: Record<string, string>;
  procedure: string;
  input: object;
  method?: "GET" | "POST";
  timeoutMs?: number;
}

export type Reply<Data> = { data: Data; reason?: undefined } | { data?: undefined; reason: string };

type Envelope<Data> = { result?: { data: Data }; error?: { data?: { reason?: string } } } | undefined;

const open = <Data>(envelope: Envelope<Data>): Reply<Data> =>
  envelope?.result ? { data: envelope.result.data } : { reason: envelope?.error?.data?.reason ?? "NO_REPLY" };

function exchange<Body>({
  port,
  procedure,
  input,
  method = "POST",
  timeoutMs = 5000,
  ...rest
}: Call): Promise<Body | undefined> {
  const json = JSON.stringify(input);
  const path = `/trpc/${procedure}${method === "GET" ? `?input=${encodeURIComponent(json)}` : ""}`;
  const headers = { ...rest.headers, "content-type": "application/json" };
  return new Promise<IncomingMessage>((resolve, reject) => {
    const sent = request({ host: "127.0.0.1", port, method, path, headers, timeout: timeoutMs }, resolve);
    sent.on("timeout", () => sent.destroy()).on("error", reject);
    sent.end(method === "POST" ? json : undefined);
  })
    .then(async (response): Promise<Body> => JSON.parse(await text(response)))
    .catch(() => undefined);
}

/** Calls a tRPC procedure once, without the SDK. It never rejects: a network failure gives the reason NO_REPLY. */
export const call = <Data>(options: Call): Promise<Reply<Data>> => exchange<Envelope<Data>>(options).then(open);

/** Returns a `call` that sends calls made in the same tick as one tRPC batch, with the first one's port and headers. */
export function batching(): typeof call {
  let gathering: { calls: Call[]; body: Promise<unknown> } | undefined;
  async function flush(calls: Call[]): Promise<unknown> {
    await new Promise(setImmediate);
    gathering = undefined;
    const procedure = `${calls.map((each) => each.procedure)}?batch=1`;
    return exchange({ ...(calls[0] as Call), procedure, input: { ...calls.map((each) => each.input) } });
  }
  return async (options) => {
    const calls = gathering?.calls ?? [];
    gathering ??= { calls, body: flush(calls) };
    const index = calls.push(options) - 1;
    const body = await gathering.body;
    return open(Array.isArray(body) ? body[index] : body);
  };
}
