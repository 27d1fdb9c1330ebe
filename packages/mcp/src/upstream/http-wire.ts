/**
 * Streamable HTTP, through the MCP SDK's transport, which handles sessions, redirects and resuming a stream. That
 * transport would round numbers and drop a reply that it finds irregular. So its `fetch` hands each message to the
 * receiver as text, and shows the transport only what it needs: event ids, and that an answer has come.
 */
import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createParser } from "eventsource-parser";
import { MAX_MESSAGE_BYTES, TOO_LARGE } from "../lines.ts";
import type { OpenWire, Receiver, SendOptions } from "./wire.ts";

const EVENT_STREAM = "text/event-stream";
const GOODBYE_MS = 1000;

const outlineOf = (id: string | null | undefined, isAnswer: boolean): string =>
  `${id ? `id: ${id}\n` : ""}data:${isAnswer ? '{"jsonrpc":"2.0","id":0,"result":{}}' : ""}\n\n`;

/** Gives the receiver the messages in a response, and yields their outline as an event stream. */
async function* readMessages(
  { body, headers }: Response,
  resumedFrom: string | null,
  receiver: Receiver,
  onEnd: SendOptions["onEnd"],
): AsyncGenerator<Uint8Array> {
  // Without this, the transport would forget where it was if a resumed stream ended before its first event.
  yield Buffer.from(outlineOf(resumedFrom, false));
  const isStream = headers.get("content-type")?.toLowerCase().includes(EVENT_STREAM);
  let [outline, json, size] = ["", "", 0];
  const parser = createParser({
    onRetry: (ms) => (outline += `retry: ${ms}\n\n`),
    onComment: () => (size = 0),
    onEvent({ id, event = "message", data }) {
      size = 0;
      outline += outlineOf(id, event === "message" && data !== "" && receiver.onText(data));
    },
  });
  try {
    for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      size += Buffer.byteLength(text);
      if (size > MAX_MESSAGE_BYTES) {
        onEnd?.(`its answer ${TOO_LARGE}`);
        parser.reset();
        [json, size] = ["", 0];
      } else if (isStream) parser.feed(text);
      else json += text;
      if (outline) yield Buffer.from(outline);
      outline = "";
    }
  } catch {
    // The transport treats a broken stream like one that ended early: it resumes it if it can.
    return;
  }
  if (json.trim()) yield Buffer.from(outlineOf(null, receiver.onText(json)));
}

/** Talks to an upstream at a URL. `headers` are sent only to that URL's origin. */
export function httpWire(url: URL, headers: Record<string, string>): OpenWire {
  return async (receiver) => {
    // By default, fetch gives up after five minutes of silence. How long a tool may take is for the host to say.
    const dispatcher = (await import("undici"))
      .getGlobalDispatcher()
      .compose(
        (dispatch) => (options, handler) => dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
      );
    const sending = new AsyncLocalStorage<SendOptions["onEnd"]>();

    async function tappedFetch(target: string | URL, init: RequestInit = {}): Promise<Response> {
      const response = await fetch(target, { ...init, dispatcher } as RequestInit);
      const onEnd = sending.getStore();
      const hasMessages = /^(application\/json|text\/event-stream)/i.test(response.headers.get("content-type") ?? "");
      const isAccepted = response.status === 202;
      if (!response.ok || (isAccepted ? !onEnd : !hasMessages)) return response;
      const messages = readMessages(response, new Headers(init.headers).get("last-event-id"), receiver, onEnd);
      const outlineHeaders = { ...Object.fromEntries(response.headers), "content-type": EVENT_STREAM };
      return new Response(ReadableStream.from(messages), { headers: outlineHeaders });
    }

    const transport = new StreamableHTTPClientTransport(url, { fetch: tappedFetch, requestInit: { headers } });
    // An error that comes with the status 400 is read by the transport itself.
    transport.onmessage = (message) => "error" in message && receiver.onText(JSON.stringify(message));
    await transport.start();
    return {
      isHttp: true,
      hasSession: () => transport.sessionId !== undefined,
      setProtocolVersion: (version) => transport.setProtocolVersion(version),
      send(message, { onEnd, ...options } = {}) {
        const onRequestStreamEnd = (): void => onEnd?.("its connection ended before the answer");
        return sending.run(onEnd, () => transport.send(message, { onRequestStreamEnd, ...options }));
      },
      async close() {
        await Promise.race([
          transport.terminateSession().catch(() => {}),
          sleep(GOODBYE_MS, undefined, { ref: false }),
        ]);
        await transport.close();
      },
    };
  };
}
