import { reporting } from "@counterfoil/core";
import { filters } from "@counterfoil/core/audit";
import { field, outcomes } from "@counterfoil/core/gate";
import {
  closeTicket,
  consume,
  declineReceipt,
  getReceipt,
  issueTicket,
  reportOutcome,
  revokeReceipt,
} from "@counterfoil/db/gate";
import { listReceipts, listUnsettled } from "@counterfoil/db/search";
import { z } from "zod";
import { actionFields, actionInScope, pageFields } from "./inputs.ts";
import { proposeInput } from "./requests.ts";
import { anyCaller, hotService, person, service } from "./trpc.ts";

export const ticketInput = z.strictObject({
  ...actionFields,
  receiptId: field.recordId.optional().describe("Default: the oldest usable receipt for this action."),
});
export const consumeInput = ticketInput.extend({
  attemptId: field.attemptId.optional().describe("A random UUID, repeated only in a retry of this call."),
  reportWithinSeconds: z.int().min(1).max(reporting.maxSeconds).optional(),
});

export const declineInput = ticketInput
  .omit({ approvers: true })
  .extend({ idempotencyKey: proposeInput.shape.idempotencyKey });

const byReceiptId = z.strictObject({ receiptId: field.recordId });
export const closeTicketInput = byReceiptId.extend({ attemptId: field.attemptId });
export const reportInput = byReceiptId.extend({ outcome: field.oneOf(outcomes), detail: field.text.optional() });
export const revokeInput = byReceiptId.extend({ comment: field.text.optional() });

export const receipts = {
  consume: hotService("consume")
    .input(consumeInput)
    .mutation(async ({ ctx: { store, key, services }, input }) => {
      const action = actionInScope(key, input);
      const answer = await consume(store, { ...input, key, action }, () =>
        services.schemas.checkArgs(action, input.args, key.id),
      );
      services.metrics?.countDecision(answer.decision);
      return answer;
    }),

  ticket: hotService("consume")
    .input(ticketInput)
    .mutation(({ ctx: { store, key, services }, input }) => {
      const action = actionInScope(key, input);
      return issueTicket(store, { ...input, key, action }, () =>
        services.schemas.checkArgs(action, input.args, key.id),
      );
    }),

  closeTicket: service("consume")
    .input(closeTicketInput)
    .mutation(({ ctx, input }) => closeTicket(ctx.store, ctx.key, input)),

  decline: service("consume")
    .input(declineInput)
    .mutation(({ ctx: { store, key }, input }) => declineReceipt(store, key, actionInScope(key, input), input)),

  report: hotService("consume")
    .input(reportInput)
    .mutation(({ ctx, input }) => reportOutcome(ctx.store, ctx.key, input, ctx.overLimit)),

  settle: person("approver", "admin")
    .input(
      byReceiptId.extend({
        outcome: field.oneOf(["succeeded", "failed"]),
        note: field.text.regex(/\S/, "must say how you know"),
      }),
    )
    .mutation(({ ctx, input }) => reportOutcome(ctx.store, ctx.user, { ...input, detail: input.note })),

  locate: person()
    .input(byReceiptId)
    .query(({ ctx, input }) => getReceipt(ctx.store, ctx.user, input.receiptId.toLowerCase())),

  unsettled: person("approver", "auditor", "admin")
    .input(z.strictObject(pageFields).prefault({}))
    .query(({ ctx, input }) => listUnsettled(ctx.store, ctx.user, input)),

  revoke: anyCaller
    .input(revokeInput)
    .mutation(({ ctx, input }) => revokeReceipt(ctx.store, ctx.caller, input.receiptId, input.comment)),

  list: person("approver", "auditor")
    .input(filters.receipts.extend(pageFields).prefault({}))
    .query(({ ctx, input }) => listReceipts(ctx.store, ctx.user, input)),
};
