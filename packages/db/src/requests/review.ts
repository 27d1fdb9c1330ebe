import { changedPaths } from "@counterfoil/core/action";
import type { User } from "@counterfoil/core/caller";
import { refuseRevoker } from "@counterfoil/core/receipt";
import { refuseApprover } from "@counterfoil/core/request";
import type { Queries } from "../database.ts";
import { findTool } from "../tools/find.ts";
import { readContent } from "./content.ts";
import { getRequest } from "./get.ts";

export interface Review {
  /** Text, so that no library between here and the screen can drop or alter a key. */
  canonicalArgs: string;
  description: string | null;
  /** For an invalidated receipt: what was presented in place of the approved action. */
  presented: { tool: string; canonicalArgs: string; changedPaths: string[] } | null;
  /** Why this person may not decide the request, or null if they may. */
  cannotDecide: string | null;
  mayRevoke: boolean;
}

/** What the review page shows beside the request itself. */
export async function reviewRequest(db: Queries, user: User, id: string): Promise<Review> {
  const request = await getRequest(db, user, id);
  const [{ proposed, presented }, tool] = await Promise.all([
    readContent(db, user.tenant, id),
    findTool(db, user.tenant, request.tool),
  ]);
  return {
    canonicalArgs: proposed.canonicalArgs,
    description: tool?.definition.description ?? null,
    presented: presented && { ...presented, changedPaths: changedPaths(proposed, presented) },
    cannotDecide: refuseApprover(user, request)?.message ?? null,
    mayRevoke: refuseRevoker(user, request) === undefined,
  };
}
