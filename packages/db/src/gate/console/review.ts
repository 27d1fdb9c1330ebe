import { claimsOf, type Display, readDisplay } from "@counterfoil/core/display";
import { toolName, type User } from "@counterfoil/core/gate";
import { and, desc, eq, gt, lt, sql } from "drizzle-orm";
import { requests } from "../../schema/gate.ts";
import { readArguments } from "../arguments.ts";
import { mayRead } from "../requests/filters.ts";
import { getRequest } from "../requests/get.ts";
import { type RequestView, selectRequests, toolNameSql } from "../requests/view.ts";
import type { Store } from "../store.ts";
import { findTool } from "../tools/find.ts";

const RECENT_MS = 30 * 24 * 3600 * 1000;
const MAX_REJECTIONS = 5;

/** The review page's large parts. Arguments and the schema are sent as text, so that no library can drop or alter a key. */
export interface Review {
  /** Null once erased. */
  canonicalArgs: string | null;
  description: string | null;
  inputSchema: string;
  display: Display;
  claims: string[];
  /** For an invalidated receipt: what was presented in place of the approved action. */
  presented: { tool: string; canonicalArgs: string } | null;
  /** This actor's earlier requests for this tool that were rejected, newest first, and the arguments of the newest, unless erased. */
  rejections: RequestView[];
  rejectedArgs: string | null;
}

async function recentRejections(store: Store, user: User, request: RequestView): Promise<RequestView[]> {
  const where = and(
    eq(requests.tenant, user.tenant),
    sql`${requests.state} = 'rejected'`,
    eq(requests.actor, request.actor),
    eq(toolNameSql, toolName(request.tool)),
    lt(requests.id, request.id),
    gt(requests.createdAt, new Date(request.createdAt.getTime() - RECENT_MS)),
    mayRead(user),
  );
  return selectRequests(store, where, { order: desc(requests.id), limit: MAX_REJECTIONS });
}

/** Reads what the review page needs only once. `readStatus` gives the parts that change. */
export async function reviewRequest(store: Store, user: User, id: string): Promise<Review> {
  const request = await getRequest(store, user, id);
  const [{ proposed, presented }, tool, rejections] = await Promise.all([
    readArguments(store, user.tenant, id),
    findTool(store, user.tenant, request.tool),
    recentRejections(store, user, request),
  ]);
  const rejected = rejections[0] && (await readArguments(store, user.tenant, rejections[0].id));
  return {
    canonicalArgs: proposed?.canonicalArgs ?? null,
    description: tool?.definition.description ?? null,
    inputSchema: JSON.stringify(tool?.definition.inputSchema ?? {}),
    display: readDisplay(tool?.definition.display),
    claims: claimsOf(tool?.definition.annotations),
    presented,
    rejections,
    rejectedArgs: rejected?.proposed?.canonicalArgs ?? null,
  };
}
