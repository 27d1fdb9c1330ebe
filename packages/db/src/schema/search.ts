/**
 * The tables and expressions for searching history. Each condition here defines a partial index, so a query must repeat
 * it word for word. They leave out the usual rows (approved by a person, consumed, succeeded), which keeps those cheap
 * to write.
 */
import type { Summary } from "@counterfoil/core/display";
import { sql } from "drizzle-orm";
import { index, primaryKey, text } from "drizzle-orm/pg-core";
import { counterfoil, jsonText, name } from "./columns.ts";

export const usualEvents = [
  "request.proposed",
  "request.approved",
  "receipt.issued",
  "receipt.consumed",
  "outcome.succeeded",
];

export const isTurnedDown = sql`state in ('rejected', 'cancelled', 'expired')`;
export const isByPolicy = sql`(terms is null or denial is not null)`;
export const isUnusedOrFailed = sql`(state in ('invalidated', 'expired', 'revoked') or outcome = 'failed')`;
export const isUnusual = sql.raw(`(type <> all ('{${usualEvents}}') or detail ? 'code')`);

export const eventFacets = sql`(array['tenant:' || tenant, 'type:' || type, 'code:' || (detail ->> 'code'), 'actor:' || (detail ->> 'actor'), 'tool:' || (detail ->> 'tool'), 'tool:' || split_part(detail ->> 'tool', '@', 1), 'fingerprint:' || (detail ->> 'fingerprint')])`;
export const entryTerms = sql`(facets || string_to_array(words, ' '))`;

const ofRequest = { tenant: name("tenant").notNull(), requestId: name("request_id").notNull() };

/** The requests whose entry is missing or out of date. Triggers fill it. */
export const searchBacklog = counterfoil.table("search_backlog", ofRequest, (t) => [
  primaryKey({ columns: [t.tenant, t.requestId] }),
]);

/** The tenants whose entries were made by an earlier release. Each is being indexed again, in the order of its requests' ids. */
export const searchRebuilds = counterfoil.table("search_rebuilds", {
  tenant: name("tenant").primaryKey(),
  queuedThrough: name("queued_through").notNull().default(""),
});

/** One for each request, written in the background. */
export const searchEntries = counterfoil.table(
  "search_entries",
  {
    ...ofRequest,
    /** Its tenant, tool, actor and fingerprint, each as `name:value`. */
    facets: text("facets").array().notNull(),
    /** These two are core's `SearchEntry`. */
    words: name("words").notNull(),
    summary: jsonText("summary").$type<Summary>(),
  },
  (t) => [
    primaryKey({ columns: [t.tenant, t.requestId] }),
    // Every search scans the GIN index's whole pending list, so keep that list small.
    index("search_entries_by_term").using("gin", entryTerms).with({ gin_pending_list_limit: 512 }),
  ],
);
