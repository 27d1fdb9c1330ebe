/** What the relay passes between the host and the upstream without approval. */
import type { JsonObject } from "@counterfoil/core/json";
import type { Notification, ServerCapabilities, ServerContext } from "@modelcontextprotocol/server";
import { type Host, type HostRequest, relayedCapabilities, wantsProgress } from "./host.ts";
import { resultOf } from "./reply.ts";
import type { Upstream, UpstreamOptions } from "./upstream/upstream.ts";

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
};
const MAY_REQUEST_INPUT = ["resources/read", "prompts/get"];

/** The upstream's capabilities that the host is offered, and their methods. */
export function passedPartOf(offered: ServerCapabilities): { capabilities: ServerCapabilities; methods: string[] } {
  const kinds = (Object.keys(UNGUARDED_METHODS) as (keyof typeof UNGUARDED_METHODS)[]).filter((kind) => offered[kind]);
  return {
    capabilities: Object.fromEntries(kinds.map((kind) => [kind, offered[kind]])),
    methods: kinds.flatMap((kind) => UNGUARDED_METHODS[kind]),
  };
}

/** Ties a request to the upstream to the host's request that it serves. */
export function onBehalfOf(host: Host, hostRequest: HostRequest): UpstreamOptions {
  const { context, signal } = hostRequest;
  return {
    signal,
    capabilities: relayedCapabilities(host.capabilitiesIn(context)),
    ask: (question) => host.requestInput(question, signal, hostRequest),
    onProgress: wantsProgress(hostRequest) ? (progress) => host.sendProgress(hostRequest, progress) : undefined,
  };
}

export async function passRequest(
  host: Host,
  upstream: Upstream,
  { method, params }: { method: string; params?: JsonObject },
  context: ServerContext,
): Promise<object> {
  const { signal } = context.mcpReq;
  const { uri, level } = params ?? {};
  // The upstream keeps these three, so that they outlast a lost connection and work across revisions.
  if (method === "resources/subscribe" && typeof uri === "string") return resultOf(await upstream.watch(uri, signal));
  if (method === "resources/unsubscribe" && typeof uri === "string")
    return resultOf(await upstream.unwatch(uri, signal));
  if (method === "logging/setLevel" && typeof level === "string")
    return resultOf(await upstream.setLogLevel(level, signal));
  if (!MAY_REQUEST_INPUT.includes(method)) return resultOf(await upstream.request(method, params, { signal }));
  return host.serve(context, async (hostRequest) => {
    hostRequest.markForwarded();
    return resultOf(await upstream.request(method, params, onBehalfOf(host, hostRequest)));
  });
}

export async function passNotification(host: Host, notification: Notification): Promise<void> {
  // The host knows nothing of the tasks that the relay runs.
  if (notification.method.startsWith("notifications/tasks/")) return;
  // A 2026 host takes log messages only within a request, and this message does not say which request it is for.
  if (host.isModern && notification.method === "notifications/message")
    return host.warn(`The server logged ${JSON.stringify(notification.params)}`);
  await (await host.ready).notification(notification);
}
