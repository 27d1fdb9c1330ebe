import { Refusal } from "@counterfoil/core";
import type { User } from "@counterfoil/core/gate";
import { and, eq } from "drizzle-orm";
import { record } from "../../gate/record.ts";
import type { Store } from "../../gate/store.ts";
import { findTool } from "../../gate/tools/find.ts";
import type { Queries } from "../../postgres/database.ts";
import { passes } from "../../schema/access.ts";
import { changeAccess } from "../changes/change.ts";

/** Sets whether a tool skips approval. Turning that off revokes the unused receipts that were issued because of it. */
export function letThrough(
  store: Store,
  by: User,
  { tool, allowed }: { tool: string; allowed: boolean },
): Promise<{ allowed: boolean }> {
  const { tenant } = by;
  const change = async (tx: Queries): Promise<{ allowed: boolean } | Refusal> => {
    if (!(await findTool(tx, tenant, tool)))
      return new Refusal("NOT_FOUND", "No tool has that id. Give all of it, with its @digest.");
    // `counterfoil run` names a tool after the program's file name, and any program can be given that name.
    if (allowed && tool.startsWith("command."))
      return new Refusal(
        "INVALID_INPUT",
        "A tick would let through any program of this name. Write a rule that checks executable.path.",
      );
    const { rowCount } = allowed
      ? await tx.insert(passes).values({ tenant, tool }).onConflictDoNothing()
      : await tx.delete(passes).where(and(eq(passes.tenant, tenant), eq(passes.tool, tool)));
    if (rowCount) await record(tx, by, { type: allowed ? "tool.let_through" : "tool.gated", detail: { tool } });
    return { allowed };
  };
  return changeAccess(store, by, "admin", change, { isNewPolicy: !allowed });
}
