import { Guide, glanceAt, type Headline, readDisplay, type Slot, toHeadline } from "@counterfoil/core/display";
import { LRUCache } from "lru-cache";
import type { Queries } from "../../postgres/database.ts";
import { readProposedArguments } from "../arguments.ts";
import type { RequestView } from "../requests/view.ts";
import { findTool } from "../tools/find.ts";

/** Larger arguments are not read for a list. Their row shows only the tool's name. */
const MAX_ARGS_BYTES = 16 * 1024;

export type InboxRow = RequestView & { headline: Headline; glance: Slot[] };

/** Gives each request its one-line summary, from its tool's display hints and its arguments. */
export type AddHeadlines = (db: Queries, tenant: string, rows: RequestView[]) => Promise<InboxRow[]>;

interface Hints {
  guide: Guide;
  template: string | undefined;
}

export function createHeadlines(): AddHeadlines {
  // By tenant and tool. A tool never changes, so nothing here goes stale.
  const cache = new LRUCache<string, Hints, Queries>({
    max: 200,
    ignoreFetchAbort: true,
    async fetchMethod(name, _stale, { context: db }) {
      const [tenant = "", tool = ""] = name.split(" ");
      const { definition } = (await findTool(db, tenant, tool)) ?? {};
      const display = readDisplay(definition?.display);
      return { guide: Guide.of(definition?.inputSchema ?? {}, display), template: display.headline };
    },
  });

  return async (db, tenant, rows) => {
    const ids = rows.map(({ id }) => id);
    const texts = await readProposedArguments(db, tenant, ids, MAX_ARGS_BYTES);
    const hints = new Map<string, Hints | undefined>();
    for (const tool of new Set(rows.map((row) => row.tool)))
      hints.set(tool, await cache.fetch(`${tenant} ${tool}`, { context: db }));
    return rows.map((row) => {
      const args = JSON.parse(texts.get(row.id) ?? "{}");
      const { guide = Guide.none, template } = (texts.has(row.id) && hints.get(row.tool)) || {};
      return {
        ...row,
        headline: toHeadline(row.tool, template, guide, args),
        glance: template ? [] : glanceAt(guide, args),
      };
    });
  };
}
