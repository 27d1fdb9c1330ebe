import { VERSION } from "@counterfoil/core";
import { Client, type Notification, type Transport } from "@modelcontextprotocol/client";
import type { InputRequest, JSONRPCRequest, Server, ServerCapabilities } from "@modelcontextprotocol/server";
import { type Host, NO_TIMEOUT_MS } from "./host.ts";

const INPUT_METHODS = {
  roots: "roots/list",
  sampling: "sampling/createMessage",
  elicitation: "elicitation/create",
} as const;

/** Connects to the upstream with the host's capabilities, and passes the upstream's input requests to the host. */
export async function connectUpstream(
  transport: Transport,
  host: Host,
  notify: (notification: Notification) => void,
): Promise<Client> {
  const kinds = (["roots", "sampling", "elicitation"] as const).filter((kind) => host.capabilities[kind]);
  const listHandlers = ["tools", "prompts", "resources"].map((list) => [
    list,
    { autoRefresh: false, debounceMs: 0, onChanged: () => notify({ method: `notifications/${list}/list_changed` }) },
  ]);
  const client = new Client(
    { name: "counterfoil", version: VERSION },
    {
      capabilities: Object.fromEntries(kinds.map((kind) => [kind, host.capabilities[kind]])),
      // The upstream is offered the protocol revision that the host would have offered it.
      versionNegotiation: { mode: host.isModern ? "auto" : "legacy", probe: { timeoutMs: 10_000 } },
      listChanged: Object.fromEntries(listHandlers),
    },
  );
  for (const kind of kinds) {
    client.setRequestHandler(
      INPUT_METHODS[kind],
      (request, { mcpReq }) => host.requestInput(request as InputRequest, mcpReq.signal) as never,
    );
  }
  client.fallbackNotificationHandler = async (notification) => notify(notification);
  await client.connect(transport);
  client.onerror = host.warn;
  return client;
}

/** This is an allowlist, by capability, since a task, an extension or a private method could run a tool. */
const UNGUARDED_METHODS = {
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

type Capability = keyof typeof UNGUARDED_METHODS;
const offeredBy = (upstream: Client): Capability[] =>
  (Object.keys(UNGUARDED_METHODS) as Capability[]).filter((kind) => upstream.getServerCapabilities()?.[kind]);

export function passedCapabilities(upstream: Client): ServerCapabilities {
  return Object.fromEntries(offeredBy(upstream).map((kind) => [kind, upstream.getServerCapabilities()?.[kind]]));
}

/** Forwards resource, prompt, completion and logging requests to the upstream, without approval. */
export function passThrough(server: Server, upstream: Client, host: Host): void {
  for (const method of offeredBy(upstream).flatMap((kind) => UNGUARDED_METHODS[kind])) {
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
  await (await host.ready).notification(notification);
}

/** The MCP SDK serves a 2026 host's subscriptions itself, but the upstream must be told which resources to watch. */
export function watchResources(upstream: Client, { warn }: Host): (request: JSONRPCRequest) => void {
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
