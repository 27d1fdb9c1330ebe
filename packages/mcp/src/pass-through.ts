import type { Client, Notification } from "@modelcontextprotocol/client";
import type { JSONRPCRequest, Server, ServerCapabilities } from "@modelcontextprotocol/server";
import type { Warn } from "./errors.ts";
import { type Host, NO_TIMEOUT_MS } from "./host.ts";

/**
 * The methods that pass unguarded. This is an allowlist, since a task, extension or private method could run a tool.
 */
const METHODS = {
  resources: [
    "resources/list",
    "resources/templates/list",
    "resources/read",
    "resources/subscribe",
    "resources/unsubscribe",
  ],
  prompts: ["prompts/list", "prompts/get"],
  completions: ["completion/complete"],
  logging: ["logging/setLevel"],
} as const;
const MAY_REQUEST_INPUT: string[] = ["resources/read", "prompts/get"];

const offeredBy = (upstream: Client): (keyof typeof METHODS)[] =>
  (Object.keys(METHODS) as (keyof typeof METHODS)[]).filter((kind) => upstream.getServerCapabilities()?.[kind]);

export function passedCapabilities(upstream: Client): ServerCapabilities {
  return Object.fromEntries(offeredBy(upstream).map((kind) => [kind, upstream.getServerCapabilities()?.[kind]]));
}

/** Forwards resource, prompt, completion and logging requests to the upstream, without approval. */
export function passThrough(server: Server, upstream: Client, host: Host): void {
  for (const method of offeredBy(upstream).flatMap((kind) => METHODS[kind])) {
    server.setRequestHandler(method, ({ params }, context) => {
      const request = { method, params };
      if (!MAY_REQUEST_INPUT.includes(method))
        return upstream.request(request, { signal: context.mcpReq.signal }) as never;
      return host.serve(context, (hostRequest) => {
        hostRequest.markForwarded();
        return upstream.request(request, {
          signal: hostRequest.signal,
          timeout: NO_TIMEOUT_MS,
          onprogress: (progress) => host.sendProgress(hostRequest, progress),
        });
      }) as never;
    });
  }
  server.setNotificationHandler("notifications/roots/list_changed", () => upstream.sendRootsListChanged());
}

export async function passNotification(host: Host, notification: Notification): Promise<void> {
  // A 2026 host takes log messages only within a request, and this message does not say which request it is for.
  if (host.isModern && notification.method === "notifications/message")
    return host.warn(`The server logged ${JSON.stringify(notification.params)}`);
  await (await host.ready()).notification(notification);
}

/** The MCP SDK serves a 2026 host's subscriptions itself, but the upstream must be told which resources to watch. */
export function watchResources(upstream: Client, warn: Warn): (request: JSONRPCRequest) => void {
  const watched = new Set<string>();
  return ({ method, params }) => {
    if (method !== "subscriptions/listen" || !upstream.getServerCapabilities()?.resources?.subscribe) return;
    const uris = (params?.notifications as { resourceSubscriptions?: unknown } | undefined)?.resourceSubscriptions;
    for (const uri of Array.isArray(uris) ? uris : []) {
      if (watched.has(uri)) continue;
      watched.add(uri);
      (upstream.getProtocolEra() === "modern"
        ? upstream.listen({ resourceSubscriptions: [uri] })
        : upstream.subscribeResource({ uri })
      ).catch(warn);
    }
  };
}
