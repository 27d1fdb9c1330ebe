import { Readable } from "node:stream";
import { Refusal } from "@counterfoil/core";
import { type Filter, filters, type View, views } from "@counterfoil/core/audit";
import { field, type User } from "@counterfoil/core/gate";
import { record } from "@counterfoil/db/gate";
import type { Page } from "@counterfoil/db/postgres";
import { listReceipts, listRequests, searchEvents } from "@counterfoil/db/search";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { withOpaqueIds } from "../routers/event-ids.ts";
import { type Context, requirePerson } from "../routers/trpc.ts";
import { storeFor } from "../services/pool-shares.ts";
import { createQuota } from "../services/quota.ts";
import { afterReply } from "./admission.ts";
import type { ExchangeOf } from "./call.ts";
import { toCsv } from "./csv.ts";
import { explainHttp } from "./http-errors.ts";

const PAGE = 1000;
const TYPES = { csv: "text/csv; charset=utf-8", jsonl: "application/jsonl; charset=utf-8" };

const choice = z.looseObject({ view: field.oneOf(views), format: field.oneOf(["csv", "jsonl"]) });

function readPage(
  { store, services }: Context,
  user: User,
  view: View,
  filter: Filter,
  cursor?: string,
): Promise<Page<{ id: string }>> {
  const query = { ...filter, cursor, limit: PAGE };
  if (view === "events")
    return withOpaqueIds(services.notify.secret, query, (cursor) => searchEvents(store, user, { ...query, cursor }));
  // The cast is safe: the filter has been parsed with this view's schema.
  return (view === "receipts" ? listReceipts : listRequests)(store, user, query as Omit<typeof query, "state">);
}

function parseBody(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch (cause) {
    throw new Refusal("INVALID_INPUT", 'The body must be JSON, such as {"view":"receipts","format":"csv"}.', { cause });
  }
}

/** Streams a filtered list, a page at a time. No connection to the database waits for a slow reader. */
export function exportRoute(app: FastifyInstance, exchangeOf: ExchangeOf): void {
  const take = createQuota("exports", { perTenant: 4, total: 32 });
  app.post<{ Body: string }>("/api/history/export", async (request, reply) => {
    const { ctx: anyone, inputs, unsent } = exchangeOf(reply, request.body ?? "");
    const user = await requirePerson(anyone, ["approver", "auditor"]);
    const ctx = { ...anyone, store: storeFor(anyone.store, user, "history.export") };
    inputs.requireStrict(0);
    const { view, format, ...given } = choice.parse(parseBody(request.body));
    if (view === "events") await requirePerson(ctx, ["auditor"]);
    const filter: Filter = filters[view].parse(given);

    await unsent.requireRoom();
    afterReply(reply, take(user.tenant));
    const first = await readPage(ctx, user, view, filter);
    // The searched value is left out. The log cannot be erased, and even a digest of an address or an order number is
    // easy to guess.
    const detail = { exported: { view, format, ...filter, ...(filter.value && { value: "(withheld)" }) } };
    await record(ctx.store, user, { type: "history.exported", detail });

    async function* parts(): AsyncGenerator<string> {
      for (let page = first; ; page = await readPage(ctx, user, view, filter, page.nextCursor)) {
        const part =
          format === "csv"
            ? toCsv(view, page.items, page === first)
            : page.items.map((item) => `${JSON.stringify(item)}\n`).join("");
        await unsent.add(part);
        yield part;
        if (page.nextCursor === null) return;
      }
    }
    // An error closes the connection, so that a partial list cannot be mistaken for a complete one.
    const body = Readable.from(parts(), { objectMode: false }).on("error", (error) => explainHttp(error, request));
    unsent.sendThrough(body);
    return reply
      .type(TYPES[format])
      .header("content-disposition", `attachment; filename="${user.tenant}-${view}.${format}"`)
      .send(body);
  });
}
