import { limits, Refusal } from "@counterfoil/core";
import { filters } from "@counterfoil/core/audit";
import { type Caller, field, proof, verdicts } from "@counterfoil/core/gate";
import { requestUrl } from "@counterfoil/core/notifications";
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
  type RequestView,
  readArguments,
  readStamps,
  readStatus,
  reviewRequest,
} from "@counterfoil/db/gate";
import { listRequests } from "@counterfoil/db/search";
import { z } from "zod";
import type { Services } from "../services/services.ts";
import { actionFields, actionInScope, byId, pageFields } from "./inputs.ts";
import { anyCaller, hotApprover, hotService, person, requirePerson, service } from "./trpc.ts";

const lifetime = z
  .union([z.int32().min(1), z.literal("longest")], 'must be a whole number of seconds, or "longest"')
  .optional()
  .describe('Seconds, or "longest" for the most that policy allows.');

export const proposeInput = z.strictObject({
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

export const waitInput = byId.extend({ timeoutMs });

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

export const requests = {
  propose: hotService("propose")
    .input(proposeInput)
    .mutation(async ({ ctx, input }) => {
      if (input.join && input.idempotencyKey)
        throw new Refusal("INVALID_INPUT", "Give join or idempotencyKey, not both: each says which request this is.");
      const action = actionInScope(ctx.key, input);
      await ctx.services.schemas.checkArgs(action, input.args, ctx.key.id);
      return withUrl(ctx.services, ctx.key, await propose(ctx.store, ctx.key, action, input));
    }),

  get: anyCaller.input(byId).query(async ({ ctx, input }) => {
    const request = await getRequest(ctx.store, ctx.caller, input.id);
    const { proposed } = await readArguments(ctx.store, ctx.caller.tenant, input.id);
    // Typed loosely: a recursive JSON type is more than tRPC's inference can unfold.
    const args: Record<string, unknown> | null = proposed && JSON.parse(proposed.canonicalArgs);
    return { ...withUrl(ctx.services, ctx.caller, request), args };
  }),

  wait: anyCaller.input(waitInput).query(async ({ ctx, input, signal }) => {
    const read = (): Promise<RequestView> => getRequest(ctx.store, ctx.caller, input.id);
    const { tenant, id: callerId } = ctx.caller;
    const wait = { tenant, callerId, topics: [input.id], timeoutMs: input.timeoutMs, signal };
    return withUrl(
      ctx.services,
      ctx.caller,
      await ctx.services.waiters.wait(wait, read, ({ state }) => state === "pending"),
    );
  }),

  /** Answers once any of these is no longer pending, or time is up. */
  waitAny: service()
    .input(z.strictObject({ ids: field.setOf(field.recordId), timeoutMs }))
    .query(async ({ ctx: { store, key, services }, input: { ids, timeoutMs }, signal }) => {
      const wait = { tenant: key.tenant, callerId: key.id, topics: ids, timeoutMs, signal };
      const read = (): Promise<string[]> => findNotPending(store, key, ids);
      return { ids: await services.waiters.wait(wait, read, (found) => found.length === 0) };
    }),

  decide: hotApprover.input(decideInput).mutation(async ({ ctx, input }) => {
    const request = await decideRequest(ctx.store, ctx.user, ctx.services.publicUrl, input, ctx.session);
    ctx.services.waiters.wake(ctx.user.tenant, request.id);
    return withUrl(ctx.services, ctx.user, request);
  }),

  cancel: service("propose")
    .input(byId)
    .mutation(async ({ ctx, input }) =>
      withUrl(ctx.services, ctx.key, await cancelRequest(ctx.store, ctx.key, input.id)),
    ),

  /** `cancel`, for the person on whose behalf the request was made. */
  withdraw: person()
    .input(byId)
    .mutation(async ({ ctx, input }) =>
      withUrl(ctx.services, ctx.user, await cancelRequest(ctx.store, ctx.user, input.id)),
    ),

  review: person()
    .input(byId)
    .query(({ ctx, input }) => reviewRequest(ctx.store, ctx.user, input.id)),

  standing: person()
    .input(byId)
    .query(({ ctx, input }) => readStatus(ctx.store, ctx.user, input.id)),

  /** A long poll: answers once the request, or the inbox if no id is given, differs from the version that `stamp` names. */
  watch: person()
    .input(z.strictObject({ id: field.recordId.optional(), stamp: field.label.optional(), timeoutMs }).prefault({}))
    .query(async ({ ctx, input, signal }) => {
      const { store, user, services } = ctx;
      if (!input.id) await requirePerson(ctx, ["approver", "auditor"]);
      const topic = input.id ? (await getRequest(store, user, input.id)).id : INBOX;
      const read = async (): Promise<string | undefined> => (await readStamps(store, user.tenant, [topic])).get(topic);
      const wait = { tenant: user.tenant, topics: [`${topic} ${input.stamp}`], timeoutMs: input.timeoutMs, signal };
      return { stamp: await services.watchers.wait(wait, read, (stamp) => stamp === input.stamp) };
    }),

  count: person("approver").query(({ ctx }) => countInbox(ctx.store, ctx.user)),

  inbox: person("approver")
    .input(inboxInput.prefault({}))
    .query(({ ctx, input }) => listInbox(ctx.store, ctx.user, input)),

  list: person("approver", "auditor")
    .input(filters.requests.extend(pageFields).prefault({}))
    .query(({ ctx, input }) => listRequests(ctx.store, ctx.user, input)),

  /** The requests that were made on this person's behalf. */
  mine: person()
    .input(z.strictObject(pageFields).prefault({}))
    .query(({ ctx, input }) => listRequests(ctx.store, ctx.user, { ...input, actor: ctx.user.email })),

  sample: person("approver").mutation(async ({ ctx }) =>
    withUrl(ctx.services, ctx.user, await proposeSample(ctx.store, ctx.user)),
  ),
};
