import type { Clock } from "@counterfoil/core/gate";
import type { Calls } from "../../postgres/batch.ts";
import type { Queries } from "../../postgres/database.ts";
import { readerOf } from "../../postgres/row-reader.ts";
import { type ReceiptView, receiptColumns } from "../receipts/view.ts";
import {
  DECISIONS_SQL,
  type RequestRow,
  type RequestView,
  requestColumns,
  toDecisions,
  toRequestView,
} from "./view.ts";

export interface Reading {
  request: RequestView;
  /** One address for each passkey assertion that failed. */
  passkeyFailures: string[];
  clock: Clock;
}

const requestRow = readerOf<RequestRow>(requestColumns, "requests");
const receiptRow = readerOf<ReceiptView>(receiptColumns, "receipts");

// `offset 0` forces a lookup by id. Postgres has no statistics on a new tenant, and might scan all of its rows.
const READ = `
  select (select counterfoil.clock()) as now, (select counterfoil.latest_event_at($1)) as "latestEventAt", json_agg(
    json_build_array(${requestRow.sql}, (select ${receiptRow.sql} from counterfoil.receipts where tenant = requests.tenant and request_id = requests.id),
      ${DECISIONS_SQL}, passkey_failures)) as found
  from unnest($2::text[]) as listed (id), lateral (select * from counterfoil.requests where tenant = $1 and id = listed.id offset 0) requests`;

type Found = [unknown[], unknown[] | null, Parameters<typeof toDecisions>[0], string[]];

async function readAll(db: Queries, calls: Calls<[tenant: string, id: string]>): Promise<(Reading | undefined)[]> {
  const ids = calls.map(([, id]) => id);
  const { rows } = await db.$client.query<Clock & { found: Found[] | null }>(READ, [calls[0][0], ids]);
  const { found, ...clock } = rows[0] as (typeof rows)[number];
  const readings = new Map<string, Reading>();
  for (const [row, receipt, decisions, passkeyFailures] of found ?? []) {
    const request = toRequestView(requestRow.read(row), toDecisions(decisions), receipt && receiptRow.read(receipt));
    readings.set(request.id, { request, passkeyFailures, clock });
  }
  return ids.map((id) => readings.get(id));
}

/** A request as it is stored, with its decisions and receipt, and the clock. */
export function readRequest(db: Queries, tenant: string, id: string): Promise<Reading | undefined> {
  return db.batch(readAll, [tenant, id], tenant);
}
