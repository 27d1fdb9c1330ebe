/** The two ways in which a host's call reaches the SDK's guard. */
import { toolName } from "@counterfoil/core/gate";
import type { JsonObject } from "@counterfoil/core/json";
import type { Gate, GuardedTool, GuardResult, WaitOptions } from "@counterfoil/sdk";
import { messageOf } from "./errors.ts";
import type { Reply } from "./reply.ts";
import type { CatalogEntry, ToolCatalog } from "./tool-catalog.ts";

export interface ToolCall {
  name: string;
  args: JsonObject;
}

function guardOf({ guarded, tool }: CatalogEntry): GuardedTool<unknown, Reply> {
  if (guarded instanceof Error) throw new Error(`The tool "${tool.name}" cannot be guarded: ${guarded.message}`);
  return guarded;
}

export async function resume(
  gate: Gate,
  catalog: ToolCatalog,
  requestId: unknown,
  options: WaitOptions,
): Promise<GuardResult<Reply>> {
  if (typeof requestId !== "string") throw new Error("Give the requestId of a pending call.");
  const { signal } = options;
  const { tool } = await gate.client.requests.wait.query({ id: requestId, timeoutMs: 0 }, { signal });
  const entry = [...(await catalog.refresh()).values()].find(({ name }) => name === toolName(tool));
  if (!entry) throw new Error(`That request is for ${toolName(tool)}, which this server does not offer.`);
  const guarded = guardOf(entry);
  // The guard accepts a changed description, but for an MCP tool that may be the only sign of changed behaviour.
  if (tool !== (await guarded.register({ signal }))) return { status: "unauthorized", requestId };
  entry.needsApproval = true;
  return guarded.resume(requestId, options);
}

export async function propose(
  catalog: ToolCatalog,
  { name, args }: ToolCall,
  options: WaitOptions,
): Promise<GuardResult<Reply>> {
  const entry = (await catalog.current()).get(name) ?? (await catalog.refresh()).get(name);
  if (!entry) throw new Error(`The server has no tool named ${JSON.stringify(name)}.`);
  const guarded = guardOf(entry);
  await guarded.register({ signal: options.signal }).catch((cause: unknown) => {
    throw new Error(`The tool "${name}" cannot be registered: ${messageOf(cause)}`, { cause });
  });
  const onPending: WaitOptions["onPending"] = (request) => {
    entry.needsApproval = true;
    return options.onPending?.(request);
  };
  // The approval lasts as long as policy allows, because the user may be slow to return to the chat.
  return guarded(args, { ...options, onPending, join: true, receiptTtlSeconds: "longest" });
}
