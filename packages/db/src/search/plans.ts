/** A page is found either by scanning from the newest row, or through one filter's index. Both test every criterion on each row. */
import type { Filter, View } from "@counterfoil/core/audit";
import { and, or, type SQL, sql } from "drizzle-orm";
import type { PageQuery } from "../postgres/page.ts";
import type { Criterion, Source } from "./criteria.ts";

/** For each view: its time column, and the event that is recorded at that same time. */
const TIMES = {
  requests: { time: sql`created_at`, id: sql`request_id`, event: sql`type = 'request.proposed'` },
  receipts: { time: sql`issued_at`, id: sql`receipt_id`, event: sql`type = 'receipt.issued'` },
  decisions: {
    time: sql`decided_at`,
    id: sql`(detail ->> 'id') collate "C"`,
    event: sql`type in ('approval.added', 'request.approved', 'request.rejected') and author ->> 'kind' <> 'policy'`,
  },
  events: { time: sql`at`, id: sql`id`, event: sql`true` },
};

/** The ids that a source has listed, as SQL arrays. */
export type Listed = Source & { size: number };

export interface Plans {
  /** Like `scan`, but it tests only the listed rows. Undefined where it would save nothing: a span of time is read from the log. */
  scanAmong(listed: Listed, rows: number): SQL | undefined;
  /** A query that scans from the newest row back. With `rows`, it stops after examining that many. */
  scan(rows?: number): SQL;
  /** Selects a row if there are more than `rows`, which shows that a scan of that many did not reach the end. */
  beyond(rows: number): SQL;
  /** A query that examines only the rows that one index lists. */
  pick(source: Source): SQL;
}

/** `limit` ids after `cursor`: in the order of ids or, within a span of time, in the order of time and id. */
export function plansFor(
  tenant: string,
  view: View,
  criteria: Criterion[],
  { from, to, approver, cursor, limit }: Filter & PageQuery<string | number>,
): Plans {
  const { time, id, event } = TIMES[view];
  // The index of decisions by id is partial, so that no other statement is planned with it.
  const ours = (table: View): SQL =>
    sql`${sql.raw(`counterfoil.${table}`)} where tenant = ${tenant} ${table === "decisions" ? sql`and id > ''` : sql``}`;
  const passes = and(sql`true`, ...criteria.map(({ test }) => test));
  // One person's decisions have an index of their own, by time.
  const person = view === "decisions" && approver ? sql`email = ${approver}` : undefined;
  const isTimed = Boolean(from ?? to ?? person);
  const cursorTime = sql`(select ${time} from ${ours(view)} and id = ${cursor})`;

  const inRange = (at: SQL, key: SQL): SQL | undefined =>
    and(
      sql`true`,
      from ? sql`${at} >= ${from}` : undefined,
      to ? sql`${at} < ${to}` : undefined,
      cursor && isTimed ? sql`${at} <= ${cursorTime} and (${at} < ${cursorTime} or ${key} < ${cursor})` : undefined,
      cursor && !isTimed ? sql`${key} < ${cursor}` : undefined,
    );
  const order = isTimed ? sql`order by at desc, id desc` : sql`order by id desc`;
  const firstOf = (candidates: SQL): SQL => sql`
    select id from (${candidates}) candidate
    where exists (select from ${ours(view)} and id = candidate.id and ${passes} offset 0) ${order} limit ${limit}`;
  const rowsWhere = (condition: SQL): SQL =>
    sql`select id ${isTimed ? sql`, ${time} as at` : sql``} from ${ours(view)} and ${inRange(time, sql`id`)} and ${condition}`;
  // The log's index by time serves every table.
  const everyRow =
    isTimed && !person
      ? sql`select ${id} as id, at from ${ours("events")} and ${event} and ${inRange(sql`at`, id)}`
      : rowsWhere(person ?? sql`true`);

  return {
    beyond: (rows) => sql`${everyRow} ${order} limit 1 offset ${rows}`,
    scanAmong({ requests, events }, rows) {
      if (isTimed && view !== "events") return undefined;
      const request = sql.raw(view === "requests" ? "id" : "request_id");
      const isListed = or(requests && sql`request = any (${requests})`, events && sql`id = any (${events})`);
      const recent = sql`select id, ${time} as at, ${request} as request from ${ours(view)} and ${inRange(time, sql`id`)} ${order} limit ${rows}`;
      return firstOf(sql`select id, at from (${recent}) recent where ${isListed} offset 0`);
    },
    scan(rows) {
      if (isTimed) return firstOf(rows ? sql`${everyRow} ${order} limit ${rows}` : everyRow);
      const oldest = sql`(select min(id) from (${everyRow} ${order} limit ${rows}) recent)`;
      return sql`${rowsWhere(sql`${passes}`)} ${rows ? sql`and id >= ${oldest}` : sql``} ${order} limit ${limit}`;
    },
    pick({ requests, events }) {
      const through = (ids: SQL, column: string): SQL => sql`
        select found.* from (${ids}) listed (key), lateral (${rowsWhere(sql`${sql.raw(column)} = listed.key`)} offset 0) found`;
      const parts = [
        ...(requests
          ? [through(sql`select distinct * from (${requests}) r`, view === "requests" ? "id" : "request_id")]
          : []),
        ...(events ? [through(events, "id")] : []),
      ];
      // Sorted first, so that only as many are tested as it takes to fill the page.
      return firstOf(sql`${sql.join(parts, sql` union `)} ${order} offset 0`);
    },
  };
}
