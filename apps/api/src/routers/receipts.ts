import { reporting } from "@counterfoil/core";
import { filters } from "@counterfoil/core/audit";
import { field, outcomes } from "@counterfoil/core/gate";
import {
  closeTicket,
  consume,
  issueTicket,
  locateReceipt,
  reportAsService,
  reportOutcome,
  revokeReceipt,
} from "@counterfoil/db/gate";
import { detectorOf } from "@counterfoil/db/recovery";
import { listReceipts, listUnsettled } from "@counterfoil/db/search";
import { z } from "zod";
import * as replies from "../http/rest/replies.ts";
import { actionFields, actionOf, pageFields } from "./inputs.ts";
import { anyCaller, hotService, person, route, router, service } from "./trpc.ts";

const presented = z.strictObject({
  ...actionFields,
  receiptId: field.recordId.optional().describe("Default: the oldest usable receipt for this action."),
});
const byReceiptId = z.strictObject({ receiptId: field.recordId });

export const receipts = router({
  consume: hotService("consume")
    .meta(route("consume", replies.decision, "Spends an approval, just before the effect. Act only on ALLOW."))
    .input(
      presented.extend({
        attemptId: field.attemptId.optional().describe("A random UUID, repeated only in a retry of this call."),
        reportWithinSeconds: z.int().min(1).max(reporting.maxSeconds).optional(),
      }),
    )
    .mutation(async ({ ctx: { db, key, schemas, metrics }, input }) => {
      const action = actionOf(key, input);
      const answer = await consume(db, { ...input, key, action }, () => schemas.checkArgs(action, input.args, key.id));
      metrics?.countDecision(answer.decision);
      return answer;
    }),

  ticket: hotService("consume")
    .meta(
      route(
        "tickets",
        replies.ticket,
        "A consume whose last step is left to a transaction in the gate's own database.",
      ),
    )
    .input(presented)
    .mutation(({ ctx: { db, key, schemas }, input }) => {
      const action = actionOf(key, input);
      return issueTicket(db, { ...input, key, action }, () => schemas.checkArgs(action, input.args, key.id));
    }),

  closeTicket: service("consume")
    .meta(
      route(
        "receipts/{receiptId}/close-ticket",
        replies.closedTicket,
        "Ends a ticket, and says whether its transaction committed.",
      ),
    )
    .input(byReceiptId.extend({ attemptId: field.attemptId }))
    .mutation(({ ctx, input }) => closeTicket(ctx.db, ctx.key, input)),

  report: hotService("consume")
    .meta(route("receipts/{receiptId}/report", replies.receipt, "Says what became of the effect."))
    .input(byReceiptId.extend({ outcome: field.oneOf(outcomes), detail: field.text.optional() }))
    .mutation(({ ctx, input }) => reportAsService(ctx.db, ctx.key, input, ctx.overLimit)),

  settle: person("approver", "admin")
    .input(
      byReceiptId.extend({
        outcome: field.oneOf(["succeeded", "failed"]),
        note: field.text.regex(/\S/, "must say how you know"),
      }),
    )
    .mutation(({ ctx, input }) => reportOutcome(ctx.db, ctx.user, input.receiptId, input.outcome, input.note)),

  locate: person("approver", "auditor")
    .input(z.strictObject({ receiptId: field.recordId }))
    .query(({ ctx, input }) => locateReceipt(ctx.db, ctx.user, input.receiptId.toLowerCase())),

  unsettled: person("approver", "auditor", "admin")
    .input(z.strictObject(pageFields).prefault({}))
    .query(({ ctx, input }) => listUnsettled(ctx.db, ctx.user, input)),

  revoke: anyCaller
    .meta(route("receipts/{receiptId}/revoke", replies.receipt, "Takes back an unused approval."))
    .input(byReceiptId.extend({ comment: field.text.optional() }))
    .mutation(async ({ ctx, input }) => {
      const receipt = await revokeReceipt(ctx.db, ctx.caller, input.receiptId, input.comment);
      detectorOf(ctx.db).noteClosed(receipt.id);
      return receipt;
    }),

  list: person("approver", "auditor")
    .input(filters.receipts.extend(pageFields).prefault({}))
    .query(({ ctx, input }) => listReceipts(ctx.db, ctx.user, input)),
});
