import { VERSION } from "@counterfoil/core";
import { Client, type Notification, type Transport } from "@modelcontextprotocol/client";
import type { InputRequest } from "@modelcontextprotocol/server";
import type { Host } from "./host.ts";

const INPUT_METHODS = {
  roots: "roots/list",
  sampling: "sampling/createMessage",
  elicitation: "elicitation/create",
} as const;

/**
 * Connects to the upstream as a client that declares the host's capabilities, and passes input requests to the host.
 */
export async function connectUpstream(
  transport: Transport,
  host: Host,
  notify: (notification: Notification) => void,
): Promise<Client> {
  const kinds = (Object.keys(INPUT_METHODS) as (keyof typeof INPUT_METHODS)[]).filter(
    (kind) => host.capabilities[kind],
  );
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
