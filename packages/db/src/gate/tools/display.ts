import { readDisplay, type ToolDisplay } from "@counterfoil/core/display";
import { LRUCache } from "lru-cache";
import type { Queries } from "../../postgres/database.ts";
import { findTool } from "./find.ts";

export type FindDisplay = (db: Queries, tenant: string, tool: string) => Promise<ToolDisplay>;

/** Reads a tool's schema and display hints through a cache. A tool never changes, so nothing here goes stale. */
export function createDisplayFinder(): FindDisplay {
  const cache = new LRUCache<string, ToolDisplay>({ max: 500 });
  return async (db, tenant, tool) => {
    const name = `${tenant} ${tool}`;
    const known = cache.get(name);
    if (known) return known;
    const { definition } = (await findTool(db, tenant, tool)) ?? {};
    const found = { inputSchema: definition?.inputSchema ?? {}, display: readDisplay(definition?.display) };
    cache.set(name, found);
    return found;
  };
}
