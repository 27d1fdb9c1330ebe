import { Refusal } from "@counterfoil/core";
import { type Caller, definitionDigest, type ToolDefinition } from "@counterfoil/core/gate";
import { tools } from "../../schema/tenancy.ts";
import { record } from "../record.ts";
import { type Store, transaction } from "../store.ts";
import { findTool } from "./find.ts";

/** A tool is immutable: the same definition again changes nothing, and another one is refused. */
export function registerTool(store: Store, by: Caller, id: string, definition: ToolDefinition): Promise<void> {
  const digest = definitionDigest(definition);
  return transaction(store, async (tx) => {
    const [added] = await tx
      .insert(tools)
      .values({ tenant: by.tenant, id, definition: JSON.stringify(definition), digest })
      .onConflictDoNothing()
      .returning({ id: tools.id });
    if (added) return record(tx, by, { type: "tool.registered", detail: { tool: id, digest } });
    if ((await findTool(tx, by.tenant, id))?.digest === digest) return undefined;
    return new Refusal(
      "CONFLICT",
      `The tool "${id}" is registered with another definition. Give the new one another id, or register with addDigest.`,
    );
  });
}
