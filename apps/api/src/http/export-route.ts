import { Readable } from "node:stream";
import { Refusal } from "@counterfoil/core";
import type { View } from "@counterfoil/core/audit";
import type { User } from "@counterfoil/core/gate";
import { exportLog } from "@counterfoil/db/audit";
import { record } from "@counterfoil/db/gate";
import type { FastifyInstance } from "fastify";
import { type Export, openTicket, parseExport, readPage } from "../routers/downloads.ts";
import { type Context, requirePerson } from "../routers/trpc.ts";
import { storeFor } from "../services/pool-shares.ts";
import { createQuota } from "../services/quota.ts";
import { afterReply } from "./admission.ts";
import type { ExchangeOf } from "./call.ts";
import { toCsv } from "./csv.ts";
import { explainHttp } from "./http-errors.ts";

const PAGE = 1000;
const TYPES = { csv: "text/csv; charset=utf-8", jsonl: "application/jsonl; charset=utf-8" };

function parseBody(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch (cause) {
    throw new Refusal("INVALID_INPUT", 'The body must be JSON, such as {"view":"receipts","format":"csv"}.', { cause });
  }
}

async function* listParts(ctx: Context, user: User, view: View, { format, filter }: Export): AsyncGenerator<string> {
  const first = await readPage(ctx, user, view, { ...filter, limit: PAGE });
  // The searched value is left out. The log cannot be erased, and even a digest of an address or an order number is
  // easy to guess.
  const detail = { exported: { view, format, ...filter, ...(filter.value && { value: "(withheld)" }) } };
  await record(ctx.store, user, { type: "history.exported", detail });
  for (
    let page = first;
    ;
    page = await readPage(ctx, user, view, { ...filter, limit: PAGE, cursor: page.nextCursor })
  ) {
    yield format === "csv"
      ? toCsv(view, page.items, page === first)
      : page.items.map((item) => `${JSON.stringify(item)}\n`).join("");
    if (page.nextCursor === null) return;
  }
}

async function* logParts({ store, services }: Context, user: User): AsyncGenerator<string> {
  await record(store, user, { type: "log.exported" });
  yield* exportLog({ ...services.log, store }, user.tenant);
}

/**
 * Streams a filtered list or the signed log, a part at a time. No connection to the database waits for a slow reader.
 * A script posts what it wants, and a browser follows a link from `downloads.link`.
 */
export function exportRoute(app: FastifyInstance, exchangeOf: ExchangeOf): void {
  const take = createQuota("exports", { perTenant: 4, total: 32 });
  app.route<{ Body: string | undefined; Querystring: { ticket?: string } }>({
    method: ["GET", "POST"],
    url: "/api/history/export",
    exposeHeadRoute: false,
    async handler(request, reply) {
      const { method, body: posted = "", query } = request;
      const { ctx: anyone, inputs, unsent } = exchangeOf(reply, posted);
      const user = await requirePerson(anyone, []);
      const ctx = { ...anyone, store: storeFor(anyone.store, user, "history.export") };
      if (method === "POST") inputs.requireStrict(0);
      const wanted = await parseExport(
        ctx,
        method === "POST" ? parseBody(posted) : await openTicket(ctx, user, String(query.ticket)),
      );
      const { view, format } = wanted;

      await unsent.requireRoom();
      afterReply(reply, take(user.tenant));
      const parts = view === "log" ? logParts(ctx, user) : listParts(ctx, user, view, wanted);
      // The first part is made before the headers are sent, so that a refusal gets its own status.
      const first = await parts.next();
      async function* counted(): AsyncGenerator<string> {
        for (let part = first; !part.done; part = await parts.next()) {
          await unsent.add(part.value);
          yield part.value;
        }
      }
      // An error closes the connection, so that a partial file cannot be mistaken for a complete one.
      const body = Readable.from(counted(), { objectMode: false }).on("error", (error) => explainHttp(error, request));
      unsent.sendThrough(body);
      return reply
        .type(TYPES[format])
        .header("content-disposition", `attachment; filename="${user.tenant}-${view}.${format}"`)
        .send(body);
    },
  });
}
