/**
 * What can be exported, and by whom. A browser streams a file to disk only from a plain GET, which another site could
 * also cause. So the console first asks for a link, which works for one minute and only for the person who asked.
 */
import { Refusal } from "@counterfoil/core";
import { type Filter, filters, type View, views } from "@counterfoil/core/audit";
import { field, type User } from "@counterfoil/core/gate";
import type { Page, PageQuery } from "@counterfoil/db/postgres";
import { listDecisions, listReceipts, listRequests, searchEvents } from "@counterfoil/db/search";
import { symmetricDecrypt, symmetricEncrypt } from "better-auth/crypto";
import { z } from "zod";
import { withOpaqueIds } from "./event-ids.ts";
import { type Context, person, requirePerson } from "./trpc.ts";

const LINK_LIFE_MS = 60_000;

/** `log` is the whole signed log, as `counterfoil audit export` writes it. */
const choice = z.looseObject({ view: field.oneOf([...views, "log"]), format: field.oneOf(["csv", "jsonl"]) });

export interface Export {
  view: View | "log";
  format: "csv" | "jsonl";
  filter: Filter;
}

/** Throws unless `input` describes an export that the caller may have. */
export async function parseExport(ctx: Context, input: unknown): Promise<Export> {
  const { view, format, ...given } = choice.parse(input);
  await requirePerson(ctx, view === "events" || view === "log" ? ["auditor"] : ["approver", "auditor"]);
  if (view !== "log") return { view, format, filter: filters[view].parse(given) };
  if (format !== "jsonl" || Object.keys(given).length > 0)
    throw new Refusal("INVALID_INPUT", "The signed log comes only whole, and in the format jsonl.");
  return { view, format, filter: {} };
}

const LISTS = { receipts: listReceipts, requests: listRequests, decisions: listDecisions };

export function readPage(
  { store, services }: Context,
  user: User,
  view: View,
  query: Filter & PageQuery<string>,
): Promise<Page<{ id: string }>> {
  if (view === "events")
    return withOpaqueIds(services.notify.secret, query, (cursor) => searchEvents(store, user, { ...query, cursor }));
  // The cast is safe: the filter has been parsed with this view's schema.
  return LISTS[view](store, user, query as Omit<typeof query, "state" | "decision">);
}

const keyFor = ({ services }: Context, { tenant, id }: User): string =>
  `download ${tenant} ${id} ${services.notify.secret}`;

/** The input that a link was made for. */
export async function openTicket(ctx: Context, user: User, ticket: string): Promise<unknown> {
  const opened = await symmetricDecrypt({ key: keyFor(ctx, user), data: ticket }).then(JSON.parse, () => undefined);
  if (Date.now() < opened?.untilMs) return opened.input;
  throw new Refusal(
    "NOT_FOUND",
    "This link has expired, or is someone else's. Start the download again from the console.",
  );
}

export const downloads = {
  link: person()
    .input(choice)
    .mutation(async ({ ctx, input }) => {
      const { view, filter } = await parseExport(ctx, input);
      // A search that cannot be answered fails here, where the console can show why.
      if (view !== "log") await readPage(ctx, ctx.user, view, { ...filter, limit: 1 });
      const data = JSON.stringify({ input, untilMs: Date.now() + LINK_LIFE_MS });
      const ticket = await symmetricEncrypt({ key: keyFor(ctx, ctx.user), data });
      return { url: `/api/history/export?${new URLSearchParams({ tenant: ctx.user.tenant, ticket })}` };
    }),
};
