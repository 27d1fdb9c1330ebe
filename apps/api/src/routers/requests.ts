import { limits, Refusal } from "@counterfoil/core";
import { filters } from "@counterfoil/core/audit";
import type { Caller } from "@counterfoil/core/gate";
import { field, proof, verdicts } from "@counterfoil/core/gate";
import { requestUrl } from "@counterfoil/core/notifications";
import type { RequestView } from "@counterfoil/db/gate";
import {
  cancelRequest,
  countInbox,
  decideRequest,
  findNotPending,
  getRequest,
  INBOX,
  listInbox,
  propose,
  proposeSample,
  readContent,
  readStamps,
  readStatus,
  reviewRequest,
} from "@counterfoil/db/gate";
import { listRequests } from "@counterfoil/db/search";
import { z } from "zod";
import * as replies from "../http/rest/replies.ts";
import type { Services } from "../services/services.ts";
import { actionFields, actionOf, byId, pageFields } from "./inputs.ts";
import { anyCaller, hotApprover, hotService, person, route, router, service } from "./trpc.ts";

const lifetime = z
  .union([z.int32().min(1), z.literal("longest")], 'must be a whole number of seconds, or "longest"')
  .optional()
  .describe('Seconds, or "longest" for the most that policy allows.');

const proposeInput = z.strictObject({
  ...actionFields,
  reason: field.text.optional().describe("Shown to the approver as an unverified claim."),
  idempotencyKey: z
    .string()
    .min(1)
    .max(limits.nameLength)
    .optional()
    .describe("The same key returns the same request."),
  join: z.boolean().optional().describe("Returns the open request for this same action, if there is one."),
  requestTtlSeconds: lifetime,
  receiptTtlSeconds: lifetime,
});

const timeoutMs = z.int().min(0).max(limits.waitMs).default(limits.waitMs);

const inboxInput = z.strictObject({
  ...pageFields,
  tool: field.toolId.optional(),
  actor: field.label.optional(),
  order: field.oneOf(["oldest", "newest"]).optional(),
});

const decideInput = byId.extend({
  fingerprint: field.fingerprint,
  decision: field.oneOf(verdicts),
  comment: field.text.optional(),
  passkey: proof.optional(),
});

function withUrl({ publicUrl }: Services, { tenant }: Caller, request: RequestView): RequestView & { url: string } {
  return { ...request, url: requestUrl(publicUrl, tenant, request.id) };
}

export const requests = router({
  propose: hotService("propose")
    .meta(route("requests", replies.request, "Proposes an exact action. Policy may decide it at once."))
    .input(proposeInput)
    .mutation(async ({ ctx, input }) => {
      if (input.join && input.idempotencyKey)
        throw new Refusal("INVALID_INPUT", "Give join or idempotencyKey, not both: each says which request this is.");
      const action = actionOf(ctx.key, input);
      await ctx.schemas.checkArgs(action, input.args, ctx.key.id);
      return withUrl(ctx, ctx.key, await propose(ctx.db, ctx.key, action, input));
    }),

  get: anyCaller
    .meta(route("requests/{id}", replies.requestWithArgs, "Reads a request, with its arguments."))
    .input(byId)
    .query(async ({ ctx, input }) => {
      const request = await getRequest(ctx.db, ctx.caller, input.id);
      const { proposed } = await readContent(ctx.db, ctx.caller.tenant, input.id);
      // Typed loosely: a recursive JSON type is more than tRPC's inference can unfold.
      const args: Record<string, unknown> | null = proposed && JSON.parse(proposed.canonicalArgs);
      return { ...withUrl(ctx, ctx.caller, request), args };
    }),

  wait: anyCaller
    .meta(route("requests/{id}/wait", replies.request, "Answers once the request is no longer pending, or time is up."))
    .input(byId.extend({ timeoutMs }))
    .query(async ({ ctx, input, signal }) => {
      const read = (): Promise<RequestView> => getRequest(ctx.db, ctx.caller, input.id);
      const { tenant, id: callerId } = ctx.caller;
      const wait = { tenant, callerId, topics: [input.id], timeoutMs: input.timeoutMs, signal };
      return withUrl(ctx, ctx.caller, await ctx.waiters.wait(wait, read, ({ state }) => state === "pending"));
    }),

  /** Answers once any of these is no longer pending, or time is up. */
  waitAny: service()
    .input(z.strictObject({ ids: field.setOf(field.recordId), timeoutMs }))
    .query(async ({ ctx: { db, key, waiters }, input: { ids, timeoutMs }, signal }) => {
      const wait = { tenant: key.tenant, callerId: key.id, topics: ids, timeoutMs, signal };
      const read = (): Promise<string[]> => findNotPending(db, key, ids);
      return { ids: await waiters.wait(wait, read, (found) => found.length === 0) };
    }),

  decide: hotApprover.input(decideInput).mutation(async ({ ctx, input }) => {
    const request = await decideRequest(ctx.db, ctx.user, ctx.publicUrl, input, ctx.session);
    ctx.waiters.wake(ctx.user.tenant, request.id);
    return withUrl(ctx, ctx.user, request);
  }),

  cancel: service("propose")
    .meta(route("requests/{id}/cancel", replies.request, "Withdraws a pending request."))
    .input(byId)
    .mutation(async ({ ctx, input }) => withUrl(ctx, ctx.key, await cancelRequest(ctx.db, ctx.key, input.id))),

  review: person("approver", "auditor")
    .input(byId)
    .query(({ ctx, input }) => reviewRequest(ctx.db, ctx.user, input.id)),

  standing: person("approver", "auditor")
    .input(byId)
    .query(({ ctx, input }) => readStatus(ctx.db, ctx.user, input.id)),

  /** Answers once one request, or without an id the inbox, is no longer as it was at `stamp`. */
  watch: person("approver", "auditor")
    .input(z.strictObject({ id: field.recordId.optional(), stamp: field.label.optional(), timeoutMs }).prefault({}))
    .query(async ({ ctx: { db, user, watchers }, input, signal }) => {
      const topic = input.id ? (await getRequest(db, user, input.id)).id : INBOX;
      const read = async (): Promise<string | undefined> => (await readStamps(db, user.tenant, [topic])).get(topic);
      const wait = { tenant: user.tenant, topics: [`${topic} ${input.stamp}`], timeoutMs: input.timeoutMs, signal };
      return { stamp: await watchers.wait(wait, read, (stamp) => stamp === input.stamp) };
    }),

  count: person("approver").query(({ ctx }) => countInbox(ctx.db, ctx.user)),

  inbox: person("approver")
    .input(inboxInput.prefault({}))
    .query(({ ctx, input }) => listInbox(ctx.db, ctx.user, input)),

  list: person("approver", "auditor")
    .input(filters.requests.extend(pageFields).prefault({}))
    .query(({ ctx, input }) => listRequests(ctx.db, ctx.user, input)),

  sample: person("approver").mutation(async ({ ctx }) => withUrl(ctx, ctx.user, await proposeSample(ctx.db, ctx.user))),
});
