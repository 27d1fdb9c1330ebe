/** A tool with a headline, whose amount is in cents. */
export const REFUND = {
  tool: "refund",
  inputSchema: { additionalProperties: true, properties: { order: {}, cents: {} } },
  display: {
    headline: "Refund {cents} to order {order}",
    fields: { cents: { format: "money", currency: "EUR", minorUnits: true } },
  },
};

export const refund = (order, cents = 500, more = {}) => ({ tool: "refund", args: { order, cents, ...more } });

/** Approves and consumes an action in the tenant `t`, and reports its outcome as unknown. Returns its receipt. */
export async function inDoubt(t, action) {
  const receipt = await t.approved(action);
  await t.consume(action);
  await t.service("receipts.report", { receiptId: receipt.id, outcome: "unknown" });
  return receipt;
}
