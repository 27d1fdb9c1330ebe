import { PRESENTED_ARGS, PROPOSED_ARGS } from "../gate/arguments.ts";
import type { Queries } from "../postgres/database.ts";
import { ENTRY_SQL, LISTED_EVENTS } from "./entry.ts";

/** Larger arguments are read one at a time, so that a batch stays small. */
const BATCHED_BYTES = 4096;

/** Free text is stored as a JSON string already. */
const json = (column: string): string => `coalesce(${column}::text, 'null')`;
const ofRequest = "(tenant, id) = (e.tenant, e.request_id)";
const ofReceipt = "(tenant, id) = (e.tenant, e.receipt_id)";

/**
 * SQL for these members of core's `Content`, or for the word "large" if `column` is too long for a batch. $3 turns that
 * limit off.
 */
const unlessLarge = (column: string, members: string): string =>
  `case when octet_length(${column}) > ${BATCHED_BYTES} and not $3 then 'large' else concat(${members}) end`;

const CONTENT = `case
  when e.type = 'request.proposed' then (
    select ${unlessLarge(PROPOSED_ARGS, `'"args":', ${json(`to_json(${PROPOSED_ARGS})`)}, ',"text":', ${json("reason")}`)}
    from counterfoil.requests where ${ofRequest})
  when e.type = 'receipt.invalidated' then (
    select ${unlessLarge(PRESENTED_ARGS, `'"args":', ${json(`to_json(${PRESENTED_ARGS})`)}, ',"tool":', ${json("to_json(presented_tool)")}`)}
    from counterfoil.receipts where ${ofReceipt})
  when not e.detail ?| '{digest,evidence}' then null
  when e.type in ('approval.added', 'request.approved', 'request.rejected') then (
    select concat('"text":', ${json("comment")}, ',"evidence":', ${json("evidence")})
    from counterfoil.decisions where (tenant, request_id, id) = (e.tenant, e.request_id, e.detail ->> 'id'))
  when e.type = 'receipt.revoked' then (select '"text":' || ${json("revoke_comment")} from counterfoil.receipts where ${ofReceipt})
  when e.type = 'policy.changed' then (
    select ${unlessLarge("source", `'"text":', source`)} from counterfoil.policies where tenant = e.tenant and to_jsonb(version) = e.detail -> 'version')
  when e.type = 'tool.registered' then (
    select ${unlessLarge("definition", `'"text":', to_json(definition)`)} from counterfoil.tools where (tenant, id) = (e.tenant, e.detail ->> 'tool'))
  end`;

const LINES = `select e.id, ${ENTRY_SQL} as entry, ${CONTENT} as content from ${LISTED_EVENTS} order by place`;

export interface Row {
  id: string;
  entry: string;
  content: string | null;
}

/** @param ids A PostgreSQL array. An event that has been deleted is left out, and the verifier will report the gap. */
export async function readRows(db: Queries, tenant: string, ids: string, withLarge = false): Promise<Row[]> {
  return (await db.$client.query<Row>(LINES, [tenant, ids, withLarge])).rows;
}

export const isLarge = ({ content }: Row): boolean => content === "large";

export function isErased({ entry, content }: Row): boolean {
  return (
    content !== null &&
    (content.startsWith('"args":null') || (content.startsWith('"text":null') && entry.includes('"digest"')))
  );
}

export async function readLarge(db: Queries, tenant: string, row: Row): Promise<Row> {
  return (await readRows(db, tenant, `{${row.id}}`, true))[0] ?? { ...row, content: null };
}

export function toLines({ entry, content }: Row): string {
  return content === null ? `${entry}\n` : `${entry}\n["content",{${content}}]\n`;
}
