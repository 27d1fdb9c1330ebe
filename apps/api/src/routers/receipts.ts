import * as field from "@counterfoil/core/fields";
import { receiptStates } from "@counterfoil/core/receipt";
import { consume } from "@counterfoil/db/receipts/consume";
import { listReceipts } from "@counterfoil/db/receipts/list";
import { revokeReceipt } from "@counterfoil/db/receipts/revoke";
import { z } from "zod";
import { anyCaller, hotService, person, router } from "../trpc.ts";
import { actionFields, actionOf, pageFields } from "./inputs.ts";

export const receipts = router({
  consume: hotService("consume")
    .input(
      z.strictObject({ ...actionFields, receiptId: field.recordId.optional(), attemptId: field.attemptId.optional() }),
    )
    .mutation(({ ctx: { db, key, schemas }, input }) => {
      const action = actionOf(key, input);
      return consume(db, { ...input, key, action }, () => schemas.checkArgs(action, input.args));
    }),

  revoke: anyCaller
    .input(z.strictObject({ receiptId: field.recordId, comment: field.text.optional() }))
    .mutation(({ ctx, input }) => revokeReceipt(ctx.db, ctx.caller, input.receiptId, input.comment)),

  list: person("approver", "auditor")
    .input(z.strictObject({ ...pageFields, state: field.oneOf(receiptStates).optional() }).prefault({}))
    .query(({ ctx, input }) => listReceipts(ctx.db, ctx.user, input)),
});
