import { VERSION } from "@counterfoil/core";
import { Client, type Notification, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { InputRequest } from "@modelcontextprotocol/server";
import type { Host } from "./host.ts";
import type { Target } from "./settings.ts";
import { messageOf, warn } from "./warn.ts";

const QUESTIONS = {
  roots: "roots/list",
  sampling: "sampling/createMessage",
  elicitation: "elicitation/create",
} as const;

/** Starts or reaches the server, as a client that can do what the host can. */
export async function connectUpstream(
  target: Target,
  host: Host,
  notify: (notification: Notification) => void,
): Promise<Client> {
  const kinds = (Object.keys(QUESTIONS) as (keyof typeof QUESTIONS)[]).filter((kind) => host.capabilities[kind]);
  const changes = ["tools", "prompts", "resources"].map((list) => [
    list,
    { autoRefresh: false, debounceMs: 0, onChanged: () => notify({ method: `notifications/${list}/list_changed` }) },
  ]);
  const client = new Client(
    { name: "counterfoil", version: VERSION },
    {
      capabilities: Object.fromEntries(kinds.map((kind) => [kind, host.capabilities[kind]])),
      // The server is offered what the host itself would have offered it.
      versionNegotiation: { mode: host.isModern ? "auto" : "legacy", probe: { timeoutMs: 10_000 } },
      listChanged: Object.fromEntries(changes),
    },
  );
  for (const kind of kinds) {
    client.setRequestHandler(
      QUESTIONS[kind],
      (request, { mcpReq }) => host.ask(request as InputRequest, mcpReq.signal) as never,
    );
  }
  client.fallbackNotificationHandler = async (notification) => notify(notification);

  const transport =
    "url" in target
      ? new StreamableHTTPClientTransport(target.url, { requestInit: { headers: target.headers, redirect: "error" } })
      : new StdioClientTransport(target);
  await client.connect(transport).catch((cause: unknown) => {
    const what = "url" in target ? `at ${target.url.origin} could not be reached` : `"${target.command}" did not start`;
    throw new Error(`The MCP server ${what}: ${messageOf(cause)}`, { cause });
  });
  client.onerror = warn;
  return client;
}
